/** Addresses live after the `#`, so the page works from any folder of any host: `#/screen/argument?query`. */
function parse() {
  const [path = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen = "", argument = ""] = path.split("/");
  return { address: location.hash, screen, argument, query: new URLSearchParams(query.join("?")) };
}

let current = $state.raw(parse());
let hasMoved = false;

addEventListener("hashchange", () => {
  current = parse();
  hasMoved = true;
});

export const route = () => current;

export function go(address: string): void {
  location.hash = address;
}

/** Moves on without leaving the present address in the history. */
export function redirect(address: string): void {
  location.replace(address);
}

/** Changes the address of the present screen without drawing it again. */
export function rename(address: string): void {
  history.replaceState(null, "", address);
}

export function goBack(): void {
  if (hasMoved) history.back();
  else go("#/");
}
