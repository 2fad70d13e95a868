import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { linkTo } from "../browser/router";
import { stageTitle } from "../event-feed/rounds";
import { summary } from "../kinds/titles";
import { joinLabels } from "../text/format";
import { Confirm } from "../ui/Confirm";
import { memo } from "../ui/memo";
import type { Event, Round } from "../wire";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** Every round, played or to come. An organiser voids and restores them here. */
export const Rounds = memo(({ event }: { event: Event }) => (
  <section class="card" aria-label={t.rounds.title}>
    <h2>{t.rounds.title}</h2>
    <ol class="event-rounds">
      {event.rounds.map((round) => (
        <RoundRow key={round.number} event={event} round={round} />
      ))}
    </ol>
  </section>
));

function RoundRow({ event, round }: { event: Event; round: Round }) {
  const { number, phase, stage, heats } = round;
  const puzzle = summary(round.settings, round.imported);
  const title = stage ? stageTitle(stage) : puzzle;
  const replay = heats.length === 1 && heats[0]?.replay;
  return (
    <li class="round-line" data-phase={phase}>
      <b class="round-number">{number}</b>
      <p>
        <strong>{round.void ? <s>{title}</s> : title}</strong>{" "}
        <small>
          {joinLabels(
            round.void ? t.rounds.void : t.rounds[phase],
            phase !== "planned" && t.rounds.racers(round.racers),
            event.you.sitsOut?.includes(number) && t.rounds.youSitOut,
          )}{" "}
          {replay && <a {...linkTo(`/replay/${replay}`)}>{t.rounds.replay}</a>}
        </small>
      </p>
      {event.you.organiser && mayVoid(event, round) && <VoidSwitch code={event.code} round={round} />}
    </li>
  );
}

/** The bracket is seeded from the rounds, so once the finals have begun only their latest stage can be voided. */
function mayVoid(event: Event, round: Round): boolean {
  if (round.phase === "planned") return false;
  const finalsBegun = event.rounds.some(({ stage, phase }) => stage && phase !== "planned");
  return !finalsBegun || (round.number === event.round && !round.void);
}

function VoidSwitch({ code, round }: { code: string; round: Round }) {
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
        <Confirm
          question={t.voiding[asking].question(number)}
          yes={t.voiding[asking].verb}
          no={t.cancel}
          onAnswer={answer}
        >
          {round.phase === "running" && t.voiding.endsNow}{" "}
          {round.stage ? t.voiding.racedAgain : t.voiding[asking].text}
        </Confirm>
      )}
    </>
  );
}
