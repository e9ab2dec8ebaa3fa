import { ask, message, reasonOf } from "../../base/api/client";
import type { Advice as BestMove, IdeaKind, Layout, Message, Hint as Solution } from "../../base/api/types";
import { useMessages } from "../../base/i18n/language.svelte";
import { Animator } from "../../shared/animation/animator";
import { Playback } from "../../shared/animation/playback.svelte";
import { labelsOf, suggestion, withLabels } from "../../shared/coach/reasons";
import { hush } from "../../shared/sound/voice.svelte";
import type { IconName } from "../../shared/ui/icons";
import type { Advice, Note } from "./advice.svelte";
import type { Phase, Session } from "./session.svelte";

/** How long the end of a threat, or of the obvious move's line, stays in sight, in milliseconds at the normal speed. */
const LOOK = 1200;

/** For a child who cannot read, an idea wears the sign that the board shows when it happens. */
const icons: Partial<Record<IdeaKind, IconName>> = {
  extraMove: "again",
  chain: "again",
  capture: "capture",
  trap: "capture",
  claim: "flag",
  threatMet: "shield",
  win: "crown",
  runOut: "crown",
  starve: "crown",
  forcedWin: "crown",
  escape: "shield",
};

const pointAt = (layout: Layout, best: { move: string; hole: number }): Note => ({
  words: suggestion(layout, best),
  cue: { kind: "point", hole: best.hole },
});

function solitaireNote(layout: Layout, hint: Solution): Note {
  if (hint.kind === "play") return pointAt(layout, hint);
  return {
    words: hint.kind === "undo" ? message("play-hint-undo", { count: hint.moves }) : message(`play-hint-${hint.kind}`),
  };
}

/** A hint in three steps: the idea, the pit, and the reason played out on a board that stands in for the game's. */
export class Hint {
  readonly playback = new Playback();
  #given = $state.raw<{ during: Phase; best?: BestMove; steps: number; playing?: boolean } | null>(null);
  #asking = new AbortController();

  constructor(
    private readonly session: () => Session,
    private readonly advice: Advice,
  ) {}

  /** A hint lapses as soon as anything happens in the game. */
  get #current() {
    return this.#given?.during === this.session().phase ? this.#given : null;
  }

  /** How many of the three steps have been given for this turn. */
  get steps(): number {
    return this.#current?.steps ?? 0;
  }

  get isPlayedOut(): boolean {
    return !!this.#current?.playing;
  }

  /** Drops whatever is being thought or shown. */
  stop(): void {
    this.#asking.abort();
    this.playback.stop();
    hush();
  }

  async next(): Promise<void> {
    const { view, phase: during } = this.session();
    const current = this.#current;
    if (!view || (current && !current.best)) return;
    if (!current?.best) return this.#think(view.layout, view.score.length === 1, during);
    if (current.steps === 1) return this.backToGame(2);
    return this.#playOut(current.best, during);
  }

  backToGame(steps = 3): void {
    const { view } = this.session();
    const current = this.#current;
    if (!view || !current?.best) return;
    this.playback.stop();
    this.#given = { ...current, steps, playing: false };
    const note = pointAt(view.layout, current.best);
    this.advice.give({ ...note, words: marked(note.words, current.best) }, "claim");
  }

  async #think(layout: Layout, alone: boolean, during: Phase): Promise<void> {
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const line = this.session().timeline.line();
    const say = (note: Note) => this.session().phase === during && this.advice.give(note, "claim");
    this.#given = { during, steps: 0 };
    this.advice.give({ words: message("play-hint-thinking"), icon: "hint" });
    try {
      if (alone) {
        say(solitaireNote(layout, await ask({ ask: "hint", line }, signal)));
        this.#given = null;
        return;
      }
      const [best] = await Promise.all([ask({ ask: "advise", line }, signal), useMessages("motifs")]);
      signal.throwIfAborted();
      this.#given = { during, best, steps: 1 };
      say({ words: best.reason.idea, icon: icons[best.reason.kind] ?? "hint", aloud: true });
      // The solver's tables may make the next hint a proof. Without them it is only another estimate.
      if (!best.value.exact)
        this.session()
          .preparation.finish()
          .catch(() => {});
    } catch (error) {
      if (signal.aborted) return;
      this.#given = null;
      say({ words: reasonOf(error) });
    }
  }

  async #playOut(best: BestMove, during: Phase): Promise<void> {
    const { playback, advice } = this;
    const { timeline, scene, view } = this.session();
    if (!view?.turn) return;
    const line = timeline.line();
    const label = labelsOf(view.layout, view.turn);
    const { threat, contrast, text, kind } = best.reason;
    const lay = async (from: typeof line, note: Note, signal: AbortSignal) => {
      await playback.show(from, signal, scene.stones);
      this.#given = { during, best, steps: 3, playing: true };
      advice.give({ ...note, aloud: true });
    };
    const warn = async (from: typeof line, moves: string[], words: Message, signal: AbortSignal) => {
      await lay(from, { words }, signal);
      await playback.moves(moves, signal);
      await new Animator(playback.scene, signal).pause(LOOK);
    };
    await playback.run(async (signal) => {
      if (threat) {
        await warn(
          { game: line.game, start: threat.start, moves: [] },
          threat.line,
          message("play-hint-threat"),
          signal,
        );
      }
      if (contrast[0])
        await warn(line, contrast, withLabels(message("reason-contrast", { pit: contrast[0] }), label), signal);
      await lay(line, { words: withLabels(text, label), icon: icons[kind] }, signal);
      // The sowing would show the pit that the opponent has chosen in secret.
      if (!view.moves.at(-1)?.hidden) await playback.moves(best.reason.line, signal);
    });
    if (playback.failure) advice.give({ words: playback.failure });
  }
}

/** The choice of a pit may be an estimate. Its reason never is. */
const marked = (words: Message, { value }: BestMove) =>
  value.exact ? words : message("play-hint-estimate", { words });
