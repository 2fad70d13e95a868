import { useMemo } from "preact/hooks";
import { useSize } from "../browser/useSize";
import { fitRows, type RowShape } from "./fit";

/** No text is smaller than this, however small the window. */
const smallestPx = 12;

/** Fits `count` rows into the element that gets `frame`, and again whenever its size changes. */
export function useFit(count: number, row: RowShape) {
  const [frame, size] = useSize<HTMLDivElement>();
  // The font follows the window, so it changes only when the frame's size does.
  const emPx = useMemo(
    () => (frame.current ? Number.parseFloat(getComputedStyle(frame.current).fontSize) : smallestPx),
    [size],
  );
  const space = { width: size.width / emPx, height: size.height / emPx };
  const smallest = Math.max(row.smallest, smallestPx / emPx);
  return { frame, fit: fitRows(count, space, { ...row, smallest }) };
}
