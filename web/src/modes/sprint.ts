import { SprintScore } from "../sprint/SprintScore";
import { SprintVerdict } from "../sprint/SprintVerdict";
import { heat } from "./heat";
import type { Mode } from "./mode";
import { privateRoom } from "./private";
import { sprintSentences as t } from "./sentences";

const sprinting: Partial<Mode> = {
  hidesPuzzleLink: () => true, // it would be of the first puzzle alone
  costOfGivingUp: () => t.costOfGivingUp,
  OwnScore: SprintScore,
  Verdict: SprintVerdict,
};

/** A private room whose races are three minutes on a sequence of puzzles. */
export const sprintRoom: Mode = {
  ...privateRoom,
  ...sprinting,
  whyBoardsHidden: (state) =>
    state.players.length > 1 ? t.boardsHidden : privateRoom.whyBoardsHidden(state),
  describeReplay: ({ runs }) => (runs.length > 1 ? t.sprintOf(runs.length) : t.alone),
};

/** One room of an event's round that is a sprint. */
export const sprintHeat: Mode = { ...heat, ...sprinting, whyBoardsHidden: () => t.boardsHidden };
