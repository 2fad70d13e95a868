import { linkTo } from "../browser/router";
import { stageTitle } from "../event-feed/rounds";
import { summary } from "../kinds/titles";
import { joinLabels } from "../text/format";
import { memo } from "../ui/memo";
import type { Event, Round } from "../wire";
import { t } from "./sentences";
import { VoidSwitch } from "./VoidSwitch";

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
