import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import { t } from "./sentences";
import type { Walk } from "./useWalk";

/** The sentence of the step on show, for a live region. `lead` says what the hint is for. */
export function StepText({ walk, lead }: { walk: Walk; lead: ComponentChildren }) {
  const { index, sentences } = walk;
  const longest = sentences.reduce((a, b) => (b.length > a.length ? b : a));
  const line = (sentence?: string) => (
    <>
      {lead} {sentences.length > 1 && <b>{t.step(index + 1, sentences.length)} </b>}
      {sentence}
    </>
  );
  return (
    <div class="step-text">
      <p>{line(sentences[index])}</p>
      {/* Keeps room for the longest step, so that nothing moves from one step to the next. */}
      {sentences.length > 1 && <p aria-hidden="true">{line(longest)}</p>}
    </div>
  );
}

/** Back and forward. At either end the button stays focusable, so that the focus is not lost. */
export function StepButtons({ walk, children }: { walk: Walk; children?: ComponentChildren }) {
  const button = (way: "back" | "forward", key: string) => (
    <button
      type="button"
      class="step-button"
      aria-label={t[way]}
      title={t.withKey(t[way], key)}
      aria-keyshortcuts={key}
      aria-disabled={!walk[way]}
      onClick={walk[way]}
    >
      <Icon name={way} />
    </button>
  );
  return (
    <div class="step-buttons">
      {walk.sentences.length > 1 && button("back", "P")}
      {walk.sentences.length > 1 && button("forward", "N")}
      {children}
    </div>
  );
}
