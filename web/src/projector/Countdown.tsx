import { t } from "./sentences";

const lights = [3, 2, 1];

/** `seconds` is absent for the moment before the round's clock is known. */
export function Countdown({ title, puzzle, seconds }: { title: string; puzzle: string; seconds?: number }) {
  return (
    <div class="scene-countdown">
      <h2>{title}</h2>
      <p>{puzzle}</p>
      <div class="lights" aria-hidden="true">
        {lights.map((at) => (
          <i key={at} class={seconds !== undefined && seconds <= at ? "lit" : undefined} />
        ))}
      </div>
      <p key={seconds} class="count" role="timer" translate={false} aria-label={t.countdown}>
        {seconds}
      </p>
    </div>
  );
}
