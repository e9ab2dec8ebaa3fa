import { message } from "../../base/api/client";
import type { Message, Puzzle } from "../../base/api/types";

/** A task is proved of its answer, though the value of its position may be only an estimate. */
export const isProved = ({ task, value }: Puzzle) => !!task || value.exact;

export const taskOf = ({ task, goal }: Puzzle): Message => task ?? message(`puzzle-goal-${goal}`);
