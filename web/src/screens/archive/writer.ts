import { message, Refusal } from "../../base/api/client";
import { freshId } from "../../base/storage/game";
import { type Contents, type Import, revisionIn, writeImports } from "../../shared/archive/contents";
import { transact } from "../../shared/archive/database";
import { type Read, SegmentWriter } from "../../shared/archive/segment";

/** Adds one file's games. Each segment is written together with the import that lists it, so none is ever left over. */
export class ImportWriter {
  readonly entry: Import;
  /** Whether the archive's list of imports has this one. */
  #isListed: boolean;
  #revision: Contents["revision"];
  #others: Import[];
  #segment = new SegmentWriter();
  /** Where each game that was stored before lies, by its id. */
  #stored = new Map<number, [Contents["segments"][number], number]>();
  #seen = new Set<number>();

  /** An import of the same file that broke off is taken up again. */
  constructor({ revision, imports, segments }: Contents, { name, size }: File) {
    const broken = imports.find((each) => !each.isWhole && each.name === name && each.bytes === size);
    const fresh = { id: freshId(), name, bytes: size, time: Date.now(), isWhole: false, members: new Map() };
    this.entry = broken ? structuredClone(broken) : fresh;
    [this.#isListed, this.#revision, this.#others] = [!!broken, revision, imports.filter((each) => each !== broken)];
    for (const segment of segments) {
      for (const [index, id] of segment.ids.entries()) this.#stored.set(id, [segment, index]);
    }
  }

  /** Returns how many of them are new. */
  async add(games: Read[]): Promise<number> {
    let added = 0;
    for (const game of games) {
      const { id } = game.facts;
      if (this.#seen.has(id)) continue;
      this.#seen.add(id);
      const [segment, index = 0] = this.#stored.get(id) ?? [];
      if (!segment?.live[index]) added++;
      if (segment) {
        const mask = this.entry.members.get(segment.id) ?? new Uint8Array(segment.ids.length);
        mask[index] = 1;
        this.entry.members.set(segment.id, mask);
      } else {
        if (!this.#segment.hasRoomFor(game)) await this.#write();
        this.#segment.add(game);
      }
    }
    // Listed at once, so that an import that breaks off before its first segment is still seen to have.
    if (added && !this.#isListed) await this.#list();
    return added;
  }

  /** A file with no new game leaves no trace. */
  async finish(): Promise<void> {
    this.entry.isWhole = true;
    if (this.#isListed) await this.#write();
  }

  async #write(): Promise<void> {
    const segment = this.#segment;
    if (segment.size) this.entry.members.set(segment.id, new Uint8Array(segment.size).fill(1));
    await this.#list(segment);
    this.#segment = new SegmentWriter();
  }

  async #list(segment?: SegmentWriter): Promise<void> {
    this.#revision = await transact("readwrite", async (stores) => {
      if ((await revisionIn(stores)) !== this.#revision) throw new Refusal(message("archive-changed"));
      if (segment?.size) segment.write(stores);
      return writeImports(stores, [...this.#others, this.entry]);
    });
    this.#isListed = true;
  }
}
