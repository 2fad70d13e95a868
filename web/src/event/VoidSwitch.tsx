import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { Confirm } from "../ui/Confirm";
import type { Round } from "../wire";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** Voids a round or restores it, after asking. */
export function VoidSwitch({ code, round }: { code: string; round: Round }) {
  const { number } = round;
  // What was asked is kept, so that a co-organiser's change cannot turn the answer into its opposite.
  const [asking, setAsking] = useState<"void" | "restore">();
  const { attempt, problem } = useAttempt();
  const offered = round.void ? "restore" : "void";
  const answer = (yes: boolean) => {
    setAsking(undefined);
    if (yes) void attempt(() => commandsFor(code).changeRound(number, { void: asking === "void" }));
  };
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label={t.voiding[offered].label(number)}
        onClick={() => setAsking(offered)}
      >
        {t.voiding[offered].verb}
      </button>
      {problem}
      {asking && (
        <Confirm question={t.voiding[asking].question(number)} yes={t.voiding[asking].verb} onAnswer={answer}>
          {round.phase === "running" && t.voiding.endsNow}{" "}
          {round.stage ? t.voiding.racedAgain : t.voiding[asking].text}
        </Confirm>
      )}
    </>
  );
}
