import type { TargetedPointerEvent } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Axis, along, roundTicks } from "../chart/axis";
import { type Line, LineChart, PENS, type Point, Spot } from "../chart/LineChart";
import { coloured } from "../players/colour";
import { clock, percent } from "../text/format";
import { fullName } from "../text/namesakes";
import type { Run } from "../wire";
import { type Finding, findingsOf } from "./findings";
import { ending } from "./labels";
import { Mark, MarkIcon } from "./Mark";
import { RunName } from "./RunName";
import { t } from "./sentences";
import { type Moment, movesMade, progressAfter } from "./timeline";
import type { Playhead } from "./usePlayhead";

interface Props {
  /** In order of result. */
  runs: Run[];
  chosen: Run;
  playhead: Playhead;
  onStudy(finding: Finding): void;
}

const TICK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800].map((seconds) => seconds * 1000);
const y: Axis = { from: 0, to: 1, ticks: [0, 0.25, 0.5, 0.75, 1], format: percent };
/** With more runs than this, only the chosen one's events are marked. */
const MOST_MARKED = 2;

/** The leaders have a pen each. The last pen is kept for a run chosen from the crowd. */
export function penOf(runs: Run[], chosen: Run, run: Run): number {
  const rank = runs.indexOf(run);
  if (runs.length <= PENS || rank < PENS - 1) return rank;
  return run === chosen ? PENS - 1 : PENS;
}

/** Every run's progress over time. Dragging across it scrubs, and pressing a mark studies that moment. */
export function Graph({ runs, chosen, playhead, onStudy }: Props) {
  const { length, moment } = playhead;
  const x: Axis = useMemo(
    () => ({ from: 0, to: length, ticks: roundTicks(0, length, TICK_STEPS), format: (ms) => clock(ms) }),
    [length],
  );
  const pen = (run: Run) => penOf(runs, chosen, run);
  const penned = runs.filter((run) => pen(run) < PENS);
  const marked = runs.length > MOST_MARKED ? [chosen] : [...runs.filter((run) => run !== chosen), chosen];
  const findings = marked.flatMap(findingsOf);
  const spot = (run: Run, when: Moment): Point => [when.at, progressAfter(run, movesMade(run, when))];

  // Nothing here depends on the playhead, so playing redraws only the cursor.
  const chart = useMemo(() => {
    const depth = (run: Run) => (run === chosen ? 1 : -pen(run));
    const lines = [...runs]
      .sort((a, b) => depth(a) - depth(b))
      .map(
        (run): Line => ({
          points: progressPoints(run),
          pen: pen(run),
          bold: run === chosen,
          attributes: coloured(run.colour),
        }),
      );
    const label = t.graph(penned.map((run) => [fullName(run.player), ending(run)]));
    return (
      <LineChart label={label} x={x} y={y} lines={lines} stepped>
        {findings.map(({ type, run, moment: from, lengthMs }, i) => {
          const top = `${100 - along(y, spot(run, from)[1])}%`;
          const [x1, x2] = [from.at, from.at + lengthMs].map((at) => `${along(x, at)}%`);
          return <line key={i} class={`${type}-band`} x1={x1} x2={x2} y1={top} y2={top} />;
        })}
        {marked.flatMap((run) =>
          run.hintsAtMs.map((at) => (
            <Spot key={`${runs.indexOf(run)} ${at}`} x={x} y={y} at={spot(run, { at })}>
              <Mark type="hint" />
            </Spot>
          )),
        )}
        {findings.map((finding, i) => {
          const [at, progress] = spot(finding.run, finding.moment);
          const middle = finding.type === "stall" ? at + finding.lengthMs / 2 : at;
          return (
            <Spot key={i} x={x} y={y} at={[middle, progress]}>
              <g data-finding={i}>
                <title>{t.graphMark(fullName(finding.run.player), finding.title)}</title>
                <circle r="12" fill="transparent" />
                <Mark type={finding.type} />
              </g>
            </Spot>
          );
        })}
      </LineChart>
    );
  }, [runs, chosen, x]);

  const plot = useRef<SVGSVGElement>(null);
  const scrub = ({ clientX }: PointerEvent) => {
    const area = plot.current?.getBoundingClientRect();
    if (area) playhead.seek({ at: Math.max(0, Math.min(1, (clientX - area.x) / area.width)) * length });
  };
  const press = (event: TargetedPointerEvent<HTMLDivElement>) => {
    if (event.button !== 0 || findingAt(event)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // A finger may be about to scroll the page, so it scrubs only once it moves sideways or lifts.
    if (event.pointerType !== "touch") scrub(event);
  };
  const drag = (event: TargetedPointerEvent<HTMLDivElement>) => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) scrub(event);
  };
  const findingAt = ({ target }: Event) =>
    findings[Number((target as Element).closest<SVGElement>("[data-finding]")?.dataset.finding)];
  const lift = (event: TargetedPointerEvent<HTMLDivElement>) => {
    const finding = findingAt(event);
    if (finding) onStudy(finding);
    else drag(event);
  };

  const cursor = `${along(x, moment.at)}%`;
  return (
    <div class="progress-graph" onPointerDown={press} onPointerMove={drag} onPointerUp={lift}>
      <svg ref={plot} class="playhead" aria-hidden="true">
        <rect width={cursor} height="100%" />
        <line x1={cursor} x2={cursor} y2="100%" />
      </svg>
      {chart}
    </div>
  );
}

export function Legend({ runs, chosen }: Pick<Props, "runs" | "chosen">) {
  const penned = runs.filter((run) => penOf(runs, chosen, run) < PENS);
  return (
    <ul class="graph-legend" aria-label={t.legend}>
      {penned.map((run) => (
        <li key={runs.indexOf(run)}>
          <RunName run={run} pen={penOf(runs, chosen, run)} />
        </li>
      ))}
      <li>
        <MarkIcon type="mistake" /> {t.firstMistake}
      </li>
      <li>
        <MarkIcon type="stall" /> {t.stall}
      </li>
      {runs.some((run) => run.hintsAtMs.length > 0) && (
        <li>
          <MarkIcon type="hint" /> {t.hintTaken}
        </li>
      )}
    </ul>
  );
}

function progressPoints(run: Run): Point[] {
  const points = run.moves.map(({ atMs, progress }): Point => [atMs, progress]);
  const [at, progress] = points.at(-1) ?? [0, 0];
  return [[0, 0], ...points, [Math.max(at, run.endedMs), progress]];
}
