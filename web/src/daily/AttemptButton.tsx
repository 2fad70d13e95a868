import { postAsPlayer } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { linkTo, navigate } from "../browser/router";
import { seatPath } from "../room/address";
import type { Code, Daily } from "../wire";
import { t } from "./sentences";

interface Props {
  id: string;
  /** An earlier puzzle. Without it, today's. */
  number?: number;
  label: string;
  primary?: boolean;
}

export function PlayButton({ id, number, label, primary }: Props) {
  const { busy, attempt, problem } = useAttempt();
  const enter = async () => {
    // The first to ask for a puzzle waits while it is made.
    const path = `/daily/${id}${number ? `?number=${number}` : ""}`;
    const { code } = await postAsPlayer<Code>(path, undefined, 30_000);
    navigate(seatPath(code));
  };
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        aria-busy={busy}
        onClick={() => busy || attempt(enter)}
      >
        {label}
      </button>
      {problem}
    </>
  );
}

/** The way into today's attempt, whatever its state. */
export function AttemptButton({ daily, primary }: { daily: Daily; primary?: boolean }) {
  const { id, status, code } = daily;
  if (status === "ready" || !code) return <PlayButton id={id} label={t.play} primary={primary} />;
  return (
    <a class={status === "solving" ? "button primary" : "button"} {...linkTo(seatPath(code))}>
      {status === "solving" ? t.resume : t.yourResult}
    </a>
  );
}
