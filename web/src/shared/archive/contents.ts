// Which games the archive holds. A game is stored once, and stays for as long as any import lists it.
import { freshId } from "../../base/storage/game";
import { answerTo, type Stores, transact } from "./database";
import { eraseSegment, type Segment } from "./segment";

/** A file that was imported. */
export interface Import {
  id: string;
  name: string;
  bytes: number;
  time: number;
  /** False if it broke off, as when its tab was closed. */
  isWhole: boolean;
  /** For each segment that has any of its games, a 1 for each that is. */
  members: Map<string, Uint8Array>;
}

export interface Contents {
  /** Changes with every write, which is how another tab learns of it. */
  revision: string | undefined;
  imports: Import[];
  /** In the order of their import, each with a 1 for every game that an import lists. */
  segments: (Segment & { live: Uint8Array })[];
}

let latest: Contents | undefined;

export const revisionIn = ({ meta }: Stores) => answerTo<string | undefined>(meta.get("revision"));

export async function contentsOf(stores: Stores): Promise<Contents> {
  const revision = await revisionIn(stores);
  if (latest && latest.revision === revision) return latest;
  const [imports = [], stored] = await Promise.all([
    answerTo<Import[] | undefined>(stores.meta.get("imports")),
    answerTo<Segment[]>(stores.segments.getAll()),
  ]);
  const live = new Map<string, Uint8Array>();
  for (const [id, mask] of imports.flatMap(({ members }) => [...members])) {
    const before = live.get(id);
    live.set(id, before ? before.map((isLive, game) => isLive | (mask[game] ?? 0)) : mask);
  }
  const byId = new Map(stored.map((segment) => [segment.id, segment]));
  const segments = [...live].map(([id, live]) => ({ ...(byId.get(id) as Segment), live }));
  latest = { revision, imports, segments };
  return latest;
}

export const loadContents = () => transact("readonly", contentsOf);

/** Returns the new revision. */
export function writeImports({ meta }: Stores, imports: Import[]): string {
  const revision = freshId();
  meta.put(imports, "imports");
  meta.put(revision, "revision");
  return revision;
}

export const countOf = (masks: Iterable<Uint8Array>) =>
  [...masks].reduce((sum, mask) => mask.reduce((sum, each) => sum + each, sum), 0);

export const removeImport = (id: string) =>
  transact("readwrite", async (stores) => {
    const { imports, segments } = await contentsOf(stores);
    const others = imports.filter((each) => each.id !== id);
    if (others.length === imports.length) return;
    for (const segment of segments) {
      if (!others.some(({ members }) => members.has(segment.id))) eraseSegment(stores, segment.id);
    }
    writeImports(stores, others);
  });
