import { ask, message, reasonOf } from "../api/door";
import type { Message } from "../api/types";
import { pitLabel } from "../board/labels";
import type { Cue } from "../board/scene";
import { play, type Sound } from "../sound/sound";
import type { Phase, Session } from "./session.svelte";

interface Note {
  words: Message;
  cue?: Cue;
}

/** A word to the player about the present turn: why a pit may not be played, a hint, a reminder. */
export class Advice {
  #given = $state.raw<{ note: Note; during: Phase } | null>(null);

  constructor(private readonly session: () => Session) {}

  /** It lapses as soon as anything happens in the game. */
  get note(): Note | undefined {
    return this.#given?.during === this.session().phase ? this.#given.note : undefined;
  }

  give(note: Note, sound: Sound): void {
    this.#given = { note, during: this.session().phase };
    play(sound);
  }

  async hint(): Promise<void> {
    const session = this.session();
    const { phase, view } = session;
    const note = await ask({ ask: "hint", line: session.timeline.line() }).then(
      (hint): Note => {
        if (hint.kind === "undo") return { words: message("play-hint-undo", { count: hint.moves }) };
        if (hint.kind !== "play" || !view) return { words: message(`play-hint-${hint.kind}`) };
        const pit = pitLabel(view.layout, hint.hole);
        return { words: message("play-hint-play", { pit }), cue: { kind: "hint", hole: hint.hole } };
      },
      (error): Note => ({ words: reasonOf(error) }),
    );
    if (session.phase === phase) this.give(note, "claim");
  }
}
