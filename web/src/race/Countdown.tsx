import { useEffect } from "preact/hooks";
import { Rule } from "../board/Rule";
import { playSound } from "../browser/sound";
import type { Kind } from "../game/kind";
import { summary } from "../kinds/titles";
import { modeOf } from "../modes";
import { Stakes } from "../modes/Stakes";
import type { RoomProps } from "../room/props";
import { useSince } from "../ui/useSince";
import { t } from "./sentences";

const lights = [3, 2, 1];

export function Countdown({ room, state, kind }: RoomProps & { kind: Kind }) {
  const seconds = Math.max(0, Math.ceil(-useSince(room.revealAt) / 1000));
  const { Lineup } = modeOf(state);
  useEffect(() => {
    if (seconds > 0) playSound("tick");
  }, [seconds]);
  return (
    <main class="countdown">
      <h1>
        {summary(state.settings, state.imported)} <Stakes state={state} />
      </h1>
      {Lineup && <Lineup state={state} />}
      <div class={seconds === 0 ? "lights green" : "lights"} aria-hidden="true">
        {lights.map((at) => (
          <i key={at} class={seconds <= at ? "lit" : undefined} />
        ))}
      </div>
      <p key={seconds} class="count" role="timer" translate={false} aria-label={t.countdown}>
        {seconds || t.go}
      </p>
      <p class="spoken" aria-live="assertive">
        {seconds || ""}
      </p>
      <Rule kind={kind} />
    </main>
  );
}
