// The server gives each player a number that stays the same in a room or an event. It picks a colour here.

/** How many colours `colour.css` has. */
export const PALETTE_SIZE = 12;

/** Each time the palette starts again, the badge takes the next of these. */
const SHAPES = ["circle", "square", "diamond", "shield", "hexagon"] as const;

/**
 * Spread this on an element to give it and its children the CSS variables `--colour`, the player's colour,
 * and `--on-colour`, for text on it. `--colour` is for fills and lines: it is too light for small text.
 */
export function coloured(colour = 0): { "data-colour": number } {
  return { "data-colour": colour % PALETTE_SIZE };
}

export function shapeOf(colour = 0): (typeof SHAPES)[number] {
  return SHAPES[Math.floor(colour / PALETTE_SIZE) % SHAPES.length] ?? SHAPES[0];
}

/** The first letter or digit of a name, or else its first character. */
export function initialOf(name: string): string {
  const first = name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0] ?? "";
  // Some capitals are two letters, as for "ß".
  return [...first.toUpperCase()][0] ?? "";
}
