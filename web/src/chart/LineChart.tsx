import type { ComponentChildren } from "preact";
import { type Axis, along } from "./axis";

export type Point = [x: number, y: number];

/** How many lines get a dash pattern of their own. */
export const PENS = 6;

export interface Line {
  points: Point[];
  /** From 0, which is the default. From PENS on, a line is a faint one of a crowd. */
  pen?: number;
  bold?: boolean;
  /** For the line's element, such as those that give it a `--colour`. */
  attributes?: Record<string, number>;
}

interface Props {
  /** What the chart shows, in words: all that a screen reader gets. */
  label: string;
  x: Axis;
  y: Axis;
  lines: Line[];
  /** A value holds until the next point. */
  stepped?: boolean;
  /** SVG to draw over the lines, placed by `Spot`. */
  children?: ComponentChildren;
}

/** Fills its width, at the height in --chart-height. Only positions stretch, so text and strokes stay true. */
export function LineChart({ label, x, y, lines, stepped, children }: Props) {
  const path = (points: Point[]) =>
    points
      .map(([px, py], i) => {
        const [left, top] = [along(x, px), 100 - along(y, py)];
        if (i === 0) return `M${left} ${top}h0`;
        return stepped ? `H${left}V${top}` : `L${left} ${top}`;
      })
      .join("");
  return (
    <div class="chart">
      <svg role="img" aria-label={label}>
        {y.ticks.map((tick) => (
          <svg key={tick} y={`${100 - along(y, tick)}%`} aria-hidden="true">
            <line class="chart-rule" x2="100%" />
            <text x="-8" dy="0.35em" text-anchor="end">
              {y.format(tick)}
            </text>
          </svg>
        ))}
        {x.ticks.map((tick) => (
          <text key={tick} x={`${along(x, tick)}%`} y="100%" dy="18" text-anchor="middle">
            {x.format(tick)}
          </text>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ points, pen = 0, bold, attributes }, i) => (
            <path key={i} class={bold ? "pen bold" : "pen"} data-pen={pen} d={path(points)} {...attributes} />
          ))}
        </svg>
        {children}
      </svg>
    </div>
  );
}

/** Draws its children in pixels, around a point of a chart. */
export function Spot(props: { x: Axis; y: Axis; at: Point; children: ComponentChildren }) {
  const { x, y, at } = props;
  return (
    <svg x={`${along(x, at[0])}%`} y={`${100 - along(y, at[1])}%`} aria-hidden="true">
      {props.children}
    </svg>
  );
}

/** A sample of a line, for a legend. */
export function PenSample({ pen }: { pen: number }) {
  return (
    <svg class="pen-sample" viewBox="0 0 28 8" aria-hidden="true">
      <path class="pen" data-pen={pen} d="M1 4h26" />
    </svg>
  );
}
