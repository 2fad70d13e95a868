import { range } from "../../src/game/cells";
import type { HeyawakePuzzle } from "../../src/kinds/heyawake/layout";

/**
 * A Heyawake of any even size under either rule, for sizes that the generator does not make. One cell in four
 * is a room of its own with a 1 in it, and all the others are one room with a 0.
 */
export function islands(kind: string, size: number): HeyawakePuzzle {
  const clues: Record<string, number> = { 0: 0 };
  let lastRoom = 0;
  const rooms = range(size).map((row) =>
    range(size).map((col) => {
      if (row % 2 === 0 || col % 2 === 0) return 0;
      lastRoom++;
      clues[lastRoom] = 1;
      return lastRoom;
    }),
  );
  return { kind, width: size, height: size, rooms, clues };
}
