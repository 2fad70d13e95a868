import { useMemo, useState } from "preact/hooks";
import type { Tutor } from "../../game/hint";
import type { Hint, Step } from "../../wire";
import type { Highlight } from "../Marks";

/** Where a player is among the steps of a hint. */
export interface Walk {
  /** The step on show, from 0. */
  index: number;
  /** Every step's sentence. */
  sentences: string[];
  highlight: Highlight;
  /** Absent at the first step. */
  back?(): void;
  /** Absent at the last step. */
  forward?(): void;
}

/** A hint that the first release stored has no steps, and is told as one. */
export function stepsOf(hint: Hint): Step[] {
  const { cells, evidence, text } = hint;
  return hint.steps?.length ? hint.steps : [{ technique: "", cells, evidence, args: {}, text }];
}

/** The steps up to `index` whose marks still stand, and whether each rests on an assumption. */
export function standing(steps: Step[], index: number, tutor: Tutor): { at: number; assumed: boolean }[] {
  let kept: { at: number; assumed: boolean }[] = [];
  let supposedAt: number | undefined;
  for (const [at, { technique }] of steps.slice(0, index + 1).entries()) {
    if (technique === "suppose") supposedAt = at;
    if (tutor.endsAssumption.includes(technique)) {
      // The step that ends an assumption replaces it, and still shows what followed from it.
      kept = kept.filter((mark) => (at === index ? mark.at !== supposedAt : !mark.assumed));
      supposedAt = undefined;
    }
    kept.push({ at, assumed: supposedAt !== undefined });
  }
  return kept;
}

function highlightAt(steps: Step[], index: number, tutor: Tutor): Highlight {
  const notes = standing(steps, index, tutor).map(({ at, assumed }) => (
    <g key={at} class="step-note" data-earlier={at < index || undefined} data-assumed={assumed || undefined}>
      {steps[at] && tutor.draw(steps[at])}
    </g>
  ));
  return { cells: steps[index]?.cells ?? [], evidence: steps[index]?.evidence, notes };
}

/** Starts each hint at its first step. A hint that comes again after a reconnect keeps its place. */
export function useWalk(hint: Hint | undefined, tutor: Tutor | undefined): Walk | undefined {
  const key = hint && `${hint.n - (hint.movesSince ?? 0)} ${hint.text}`;
  const [place, setPlace] = useState({ key, index: 0 });
  const index = place.key === key ? place.index : 0;
  return useMemo(() => {
    if (!hint || !tutor) return undefined;
    const steps = stepsOf(hint);
    const goTo = (to: number) => (steps[to] ? () => setPlace({ key, index: to }) : undefined);
    return {
      index,
      sentences: steps.map((step) => tutor.word(step) ?? step.text),
      highlight: highlightAt(steps, index, tutor),
      back: goTo(index - 1),
      forward: goTo(index + 1),
    };
  }, [key, tutor, index]);
}
