import { message, Refusal, reasonOf } from "../../base/api/client";
import type { Message } from "../../base/api/types";
import { askForLastingIfDue } from "../../base/storage/lasting.svelte";
import { loadContents, removeImport } from "../../shared/archive/contents";
import { piecesOf } from "./pieces";
import { ImportWriter } from "./writer";

/** More faults than this are only counted. */
const MOST_FAULTS = 10_000;

/** The import of one file, and then its report. */
export class Importing {
  state = $state<"reading" | "cancelling" | "cancelled" | "failed" | "done">("reading");
  progress = $state(0);
  /** Whether a shared server has asked it to wait. */
  isWaiting = $state(false);
  counts = $state({ added: 0, known: 0, faulty: 0 });
  faults = $state.raw<Message[]>([]);
  warnings = $state.raw<Message[]>([]);
  failure = $state.raw<Message | null>(null);
  #task = new AbortController();

  constructor(readonly file: File) {
    this.#run().then(
      (state) => (this.state = state),
      (error) => ([this.state, this.failure] = ["failed", reasonOf(error)]),
    );
  }

  get isRunning(): boolean {
    return this.state === "reading" || this.state === "cancelling";
  }

  /** Takes back whatever it has added. */
  cancel(): void {
    this.state = "cancelling";
    this.#task.abort();
  }

  async #run(): Promise<"done" | "cancelled"> {
    const { signal } = this.#task;
    if (/\.(zip|7z|rar|gz)$/i.test(this.file.name)) throw new Refusal(message("archive-packed"));
    const writer = new ImportWriter(await loadContents(), this.file);
    try {
      await this.#read(writer, signal);
      await writer.finish();
    } catch (error) {
      const isUnreadable = error instanceof DOMException && /^Not(Readable|Found)Error$/.test(error.name);
      if (!signal.aborted) throw isUnreadable ? new Refusal(message("archive-unreadable")) : error;
    }
    if (!signal.aborted) {
      if (this.counts.added) askForLastingIfDue();
      return "done";
    }
    await removeImport(writer.entry.id);
    return "cancelled";
  }

  async #read(writer: ImportWriter, signal: AbortSignal): Promise<void> {
    const onwait = (isWaiting: boolean) => (this.isWaiting = isWaiting);
    for await (const { games, faults, warnings, progress } of piecesOf(this.file, signal, onwait)) {
      const added = await writer.add(games);
      this.counts.added += added;
      this.counts.known += games.length - added;
      this.counts.faulty += faults.length;
      if (this.faults.length < MOST_FAULTS) this.faults = [...this.faults, ...faults].slice(0, MOST_FAULTS);
      const isNew = (warning: Message) => !this.warnings.some((other) => kindOf(other) === kindOf(warning));
      this.warnings = [...this.warnings, ...warnings.filter(isNew)];
      this.progress = progress;
    }
  }
}

const kindOf = ({ id, args: { cause } }: Message) => (typeof cause === "object" ? cause.id : id);

/** It lives outside its screen, and so goes on while another is shown. */
export const latest = $state<{ importing?: Importing }>({});
