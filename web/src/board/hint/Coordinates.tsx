import { type Cell, range, type Size } from "../../game/cells";

/**
 * Row and column numbers, with those of `cells` picked out. They lie over the margin of the board's box and
 * take no room. A screen reader gets the same numbers from each cell.
 */
export function Coordinates({ size, cells }: { size: Size; cells: Cell[] }) {
  const numbers = (count: number, axis: 0 | 1) => {
    const used = new Set(cells.map((cell) => cell[axis]));
    return range(count).map((i) => (
      <span key={i} class={used.has(i) ? "used" : undefined}>
        <b>{i + 1}</b>
      </span>
    ));
  };
  return (
    <div class="coordinates" aria-hidden="true" translate={false}>
      <div class="column-numbers">{numbers(size.width, 1)}</div>
      <div class="row-numbers">{numbers(size.height, 0)}</div>
    </div>
  );
}
