import type { Puzzle } from "../game/rules";
import type { Player } from "../wire";

/** A player as a gallery shows them. Only a replay knows `base`, the board on which their open trial began. */
export type Contender = Player & { base?: unknown };

/** The puzzle of a player's board. In a sprint it is their own, and otherwise the race's. */
export function puzzleOf(player: Player, ofRace: Puzzle): Puzzle {
  return (player.puzzle as Puzzle | undefined) ?? ofRace;
}

const nothingToReport = {
  ...{ progress: 0, place: 0, ms: 0, hints: 0, penaltyMs: 0, wins: 0, rating: 0, change: 0 },
  ...{ bot: false, ghost: false, tooFast: false, won: false, away: false, left: false, rematch: false },
};

/** Lets lanes, galleries and overlays show someone who has no seat in a room, as in a replay or an event. */
export function contender(facts: Pick<Player, "id" | "name" | "status"> & Partial<Contender>): Contender {
  return { ...nothingToReport, ...facts };
}
