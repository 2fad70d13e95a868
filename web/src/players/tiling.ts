// Where each board of a gallery goes, so that the boards are as large as their space allows. Lengths are in pixels.
import { range, type Size } from "../game/cells";

/** A board with its caption under it. */
export interface Tile {
  x: number;
  y: number;
  width: number;
}

interface Tiling {
  tiles: Tile[];
  /** More than the space's height if the boards would otherwise be too small. The page then scrolls. */
  height: number;
}

const SMALLEST_BOARD = 84;
const CAPTION = { least: 30, most: 60, shareOfWidth: 0.1 };
/** The shares of a wide space that an enlarged board may take. It gets the first that leaves the others room. */
const ENLARGED_SHARES = [0.62, 0.56, 0.5, 0.44];
/** The share of a tall space's height that an enlarged board may take. */
const ENLARGED_HEIGHT_SHARE = 0.75;

export function captionHeight(width: number): number {
  return Math.max(CAPTION.least, Math.min(CAPTION.most, width * CAPTION.shareOfWidth));
}

/** Tiles `count` boards whose width is `ratio` times their height. `enlarged` is the index of one, or -1. */
export function tile(count: number, ratio: number, space: Size, enlarged = -1): Tiling {
  const gap = space.width < 600 || count > 12 ? 12 : 24;
  const boards = { ratio, gap };
  if (enlarged < 0 || count < 2) return evenGrid(count, boards, space);
  const layout = space.width > space.height ? enlargedAtLeft : enlargedOnTop;
  const { large, tiles, height } = layout(count - 1, boards, space);
  return { tiles: [...tiles.slice(0, enlarged), large, ...tiles.slice(enlarged)], height };
}

interface Boards {
  ratio: number;
  gap: number;
}

function tileHeight(width: number, ratio: number): number {
  return width / ratio + captionHeight(width);
}

/** The inverse of `tileHeight`. */
function widthForHeight(height: number, ratio: number): number {
  const withLeast = (height - CAPTION.least) * ratio;
  const withMost = (height - CAPTION.most) * ratio;
  const withShare = height / (1 / ratio + CAPTION.shareOfWidth);
  return Math.min(withLeast, Math.max(withShare, withMost));
}

/** Boards of one size, in centred rows. */
function evenGrid(count: number, { ratio, gap }: Boards, space: Size, widest = Infinity): Tiling {
  const share = (length: number, parts: number) => (length - gap * (parts - 1)) / parts;
  let columns = 1;
  let width = 0;
  for (let tried = 1; tried <= count; tried++) {
    const rowHeight = share(space.height, Math.ceil(count / tried));
    const fitting = Math.min(widest, share(space.width, tried), widthForHeight(rowHeight, ratio));
    if (fitting <= width) continue;
    columns = tried;
    width = fitting;
  }
  if (width < SMALLEST_BOARD) {
    columns = Math.max(1, Math.floor((space.width + gap) / (SMALLEST_BOARD + gap)));
    width = Math.min(widest, share(space.width, columns));
  }
  width = Math.max(0, Math.floor(width));
  const pitch = tileHeight(width, ratio) + gap;
  const tiles = range(count).map((i) => {
    const row = Math.floor(i / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = (space.width + gap - inRow * (width + gap)) / 2;
    return { x: left + (i % columns) * (width + gap), y: row * pitch, width };
  });
  return { tiles, height: Math.max(0, Math.ceil(count / columns) * pitch - gap) };
}

function moved(tiles: Tile[], right: number, down: number): Tile[] {
  return tiles.map(({ x, y, width }) => ({ x: x + right, y: y + down, width }));
}

function enlargedAtLeft(others: number, boards: Boards, space: Size): Tiling & { large: Tile } {
  const { ratio } = boards;
  const aisle = 2 * boards.gap;
  const beside = (width: number) =>
    evenGrid(others, boards, { width: space.width - width - aisle, height: space.height }, width / 2);
  const widths = ENLARGED_SHARES.map((share) =>
    Math.floor(Math.min(share * space.width, widthForHeight(space.height, ratio))),
  );
  const width = widths.find((tried) => beside(tried).height <= space.height) ?? Math.max(...widths);
  const rest = beside(width);
  const largeHeight = tileHeight(width, ratio);
  const height = Math.max(largeHeight, rest.height);
  // The small boards are centred in their own space. Closing that margin centres the whole.
  const margin = Math.min(...rest.tiles.map(({ x }) => x));
  return {
    large: { x: margin, y: (Math.min(height, space.height) - largeHeight) / 2, width },
    tiles: moved(rest.tiles, width + aisle, (height - rest.height) / 2),
    height,
  };
}

function enlargedOnTop(others: number, boards: Boards, space: Size): Tiling & { large: Tile } {
  const tallest = space.height * ENLARGED_HEIGHT_SHARE;
  const width = Math.floor(Math.min(space.width, widthForHeight(tallest, boards.ratio)));
  const top = tileHeight(width, boards.ratio) + boards.gap;
  const rest = evenGrid(others, boards, { width: space.width, height: space.height - top }, width / 2);
  return {
    large: { x: (space.width - width) / 2, y: 0, width },
    tiles: moved(rest.tiles, 0, top),
    height: top + rest.height,
  };
}
