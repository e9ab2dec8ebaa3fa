import { ask } from "../api/door";
import { begin } from "../play/begin";
import { chosenAmong, chosenGame, drawnTerms, setup } from "./setup.svelte";

/** Starts the game that is set up. Against a student's agent, `botName` is what that calls itself. */
export async function startChosen(botName?: string): Promise<void> {
  const game = chosenGame();
  // Asked afresh: the list on the screen may still be that of the game chosen before.
  const start = setup.fairStart ? chosenAmong(await ask({ ask: "fairStarts", game }))?.start : null;
  const terms = drawnTerms(botName);
  await begin(game, start ? { ...terms, headStart: null } : terms, start);
}
