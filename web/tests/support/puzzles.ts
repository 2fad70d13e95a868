import { range } from "../../src/game/cells";
import type { Kind } from "../../src/game/kind";
import type { Puzzle } from "../../src/game/rules";
import type { ShikakuPuzzle } from "../../src/kinds/shikaku/rules";

/** A fixed puzzle that is quick to finish. */
export function small(kind: Kind): Puzzle {
  return { ...kind.sample.puzzle, kind: kind.name };
}

/** A Shikaku of any size whose only solution is its rows, cut into fives. `width` is a multiple of five. */
export function strips(width: number, height: number): ShikakuPuzzle {
  const clues = range(height).flatMap((row) =>
    range(width / 5).map((i): [number, number, number] => [row, i * 5, 5]),
  );
  return { kind: "shikaku", width, height, clues };
}
