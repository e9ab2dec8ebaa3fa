// Has the engine read a file a piece at a time, so that neither it nor the page ever holds the whole.
import { askPatiently } from "../../base/api/patiently";
import type { Indexed, Message } from "../../base/api/types";
import { POSITION_BYTES, type Read } from "../../shared/archive/segment";
import { base64Of } from "../../shared/records/records";

const PIECE_BYTES = 512 << 10;
/** All that the engine looks at to tell the encoding. */
const SAMPLE_BYTES = 256 << 10;

export interface Piece {
  games: Read[];
  faults: Message[];
  warnings: Message[];
  /** The share of the file that has been read. */
  progress: number;
}

function gamesIn(text: string, { games, positions, moves }: Indexed): Read[] {
  const letters = atob(positions);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  let end = 0;
  return games.map((facts) => {
    const length = (facts.moves + 1) * POSITION_BYTES;
    end += length;
    return {
      facts,
      record: text.slice(...facts.span),
      positions: new DataView(bytes.buffer, end - length, length),
      moves,
    };
  });
}

export async function* piecesOf(
  file: Blob,
  signal: AbortSignal,
  onwait: (isWaiting: boolean) => void,
): AsyncGenerator<Piece> {
  const source = { base64: await base64Of(file.slice(0, SAMPLE_BYTES)) };
  const { name, warning } = await askPatiently({ ask: "encoding", source }, signal, onwait);
  if (warning) yield { games: [], faults: [], warnings: [warning], progress: 0 };
  const decoder = new TextDecoder(name);
  let taken = 0;

  async function take(): Promise<string> {
    const bytes = await file.slice(taken, taken + PIECE_BYTES).arrayBuffer();
    taken = Math.min(taken + PIECE_BYTES, file.size);
    return decoder.decode(bytes, { stream: taken < file.size });
  }

  function send(text: string, firstLine: number) {
    const answer = askPatiently({ ask: "index", text, firstLine, isLast: taken === file.size }, signal, onwait);
    // The caller may give up before it is awaited.
    answer.catch(() => {});
    return { text, answer, progress: taken / file.size };
  }

  let next: ReturnType<typeof send> | undefined = send(await take(), 1);
  while (next) {
    const { text, progress } = next;
    const found: Indexed = await next.answer;
    let rest: string = text.slice(found.read);
    if (!found.read || rest.length < PIECE_BYTES) rest += await take();
    // The engine reads the next piece while the caller stores this one.
    next = rest || taken < file.size ? send(rest, found.nextLine) : undefined;
    yield { games: gamesIn(text, found), faults: found.faults, warnings: found.warnings, progress };
  }
}
