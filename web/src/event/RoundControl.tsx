import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { nextRound, stageTitle } from "../event-feed/rounds";
import { summary } from "../kinds/titles";
import { Confirm } from "../ui/Confirm";
import type { Event } from "../wire";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** Starts the next round, or ends the running one. It is one button, so that the keyboard's focus stays on it. */
export function RoundControl({ event }: { event: Event }) {
  const commands = commandsFor(event.code);
  const [ending, setEnding] = useState<number>();
  const { busy, attempt, problem } = useAttempt();
  const running = event.phase === "round";
  const next = nextRound(event);
  if (!running && !next) return null;

  const press = () => {
    if (busy) return;
    if (running) setEnding(event.round);
    else if (next) void attempt(() => commands.start(next.number));
  };
  const answer = (yes: boolean) => {
    setEnding(undefined);
    if (yes) void attempt(() => commands.end(event.round));
  };
  const label = () => {
    if (running || !next) return t.controls.endRound;
    if (busy) return t.controls.starting;
    return next.stage ? t.controls.startStage(stageTitle(next.stage)) : t.controls.startRound(next.number);
  };
  return (
    <div class="round-control">
      <button type="button" class={running ? undefined : "primary"} aria-busy={busy} onClick={press}>
        {label()}
      </button>
      <p class="note">{running || !next ? t.controls.endsByItself : summary(next.settings, next.imported)}</p>
      {problem}
      {running && ending === event.round && (
        <Confirm
          question={t.controls.endQuestion}
          yes={t.controls.endYes}
          no={t.controls.endNo}
          onAnswer={answer}
        >
          {event.bracket.length > 0 ? t.controls.endStageText : t.controls.endText}
        </Confirm>
      )}
    </div>
  );
}
