/** The number of the pit that a key names: 1 to 9, 0 for 10, or a letter where the game allows letters. */
export function pitForKey({ key, code }: KeyboardEvent, letters: boolean): number | undefined {
  // On a Cyrillic keyboard the Latin letter is known only from the key's place.
  const sign = /^[a-z\d]$/i.test(key) ? key : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (!sign) return undefined;
  if (/\d/.test(sign)) return Number(sign) || 10;
  return letters ? sign.toLowerCase().charCodeAt(0) - 96 : undefined;
}
