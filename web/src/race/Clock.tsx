import { Penalty } from "../players/Penalty";
import { clock } from "../text/format";
import { useSince } from "../ui/useSince";
import type { Settings } from "../wire";
import { t } from "./sentences";

interface Props {
  revealAt: number;
  settings: Settings;
  /** What the viewer's hints have cost. The limit is on the time without it. */
  penaltyMs?: number;
  /** The time to stand still at. */
  stoppedMs?: number;
}

export function Clock({ revealAt, settings, penaltyMs = 0, stoppedMs }: Props) {
  const limit = settings.limitSeconds * 1000;
  const running = useSince(revealAt);
  if (settings.untimed)
    return (
      <p class="clock untimed">
        <small>{t.untimed}</small>
      </p>
    );
  const elapsed = Math.max(0, Math.min(limit, stoppedMs ?? running));
  const ending = limit - elapsed <= Math.min(30_000, limit / 4);
  if (settings.sprint)
    return (
      <p class={ending ? "clock ending" : "clock"}>
        <span role="timer" translate={false}>
          {clock(Math.ceil((limit - elapsed) / 1000) * 1000)}
        </span>{" "}
        <small>{t.timeLeft}</small>
      </p>
    );
  return (
    <p class={ending ? "clock ending" : "clock"}>
      <span role="timer" translate={false}>
        {clock(elapsed)}
      </span>{" "}
      {penaltyMs > 0 ? <Penalty ms={penaltyMs} /> : undefined} <small>{t.ofLimit(clock(limit))}</small>
    </p>
  );
}
