import { language } from "../i18n/language.svelte";
import type { Player } from "./types";

const namesakesAmong = (players: Player[], key: (player: Player) => string) => {
  const counts = new Map<string, number>();
  for (const player of players) counts.set(key(player), (counts.get(key(player)) ?? 0) + 1);
  return (player: Player) => (counts.get(key(player)) ?? 0) > 1;
};

/** What to call each player. Children who share a name are told apart by class, or else by number. */
export class Names {
  readonly #players: Map<number, Player>;
  readonly #names: Map<number, string>;

  constructor(players: Player[]) {
    const sharesName = namesakesAmong(players, ({ name }) => name);
    const sharesClass = namesakesAmong(players, (player) => `${player.name}\n${player.class}`);
    const mark = (player: Player) => (sharesClass(player) || !player.class ? `#${player.id}` : player.class);
    this.#players = new Map(players.map((player) => [player.id, player]));
    this.#names = new Map(
      players.map((each) => [each.id, sharesName(each) ? `${each.name} (${mark(each)})` : each.name]),
    );
  }

  of(id: number): string {
    return this.#names.get(id) ?? "";
  }

  player(id: number): Player | undefined {
    return this.#players.get(id);
  }

  /** The given players, or all, in the order of the alphabet. */
  sorted(ids: Iterable<number> = this.#players.keys()): number[] {
    const { compare } = new Intl.Collator(language());
    return [...ids].sort((a, b) => compare(this.of(a), this.of(b)));
  }

  matches(id: number | null, sought: string): boolean {
    return id !== null && this.of(id).toLowerCase().includes(sought.trim().toLowerCase());
  }
}
