import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fitRows, type RowShape } from "./fit";

/** No text is smaller than this, however small the window. */
const smallestPx = 12;

/** Fits `count` rows into the element that gets `frame`, and again whenever its size changes. */
export function useFit(count: number, row: RowShape) {
  const frame = useRef<HTMLDivElement>(null);
  const [{ emPx, ...space }, setSpace] = useState({ width: 0, height: 0, emPx: smallestPx });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => {
      const emPx = Number.parseFloat(getComputedStyle(element).fontSize);
      setSpace({ width: element.clientWidth / emPx, height: element.clientHeight / emPx, emPx });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const smallest = Math.max(row.smallest, smallestPx / emPx);
  return { frame, fit: fitRows(count, space, { ...row, smallest }) };
}
