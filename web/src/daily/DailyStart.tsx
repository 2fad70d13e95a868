import { Rule } from "../board/Rule";
import { Drawing } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { useNameQuestion } from "../identity/useNameQuestion";
import { summary } from "../kinds/titles";
import type { StartProps } from "../room/props";
import { StartRace } from "../room/Seat";
import { isHost } from "../room/seats";
import { duration } from "../text/format";
import { sentencesFor } from "./period";
import { useDailies } from "./useDailies";

/** In place of the lobby for a daily: what the attempt is, before its clock runs. */
export function DailyStart({ room, state, kind, stakes }: StartProps) {
  const { daily, hints, settings } = state;
  const t = sentencesFor(daily?.id);
  // The server says when the day ends, but a socket that died while the device slept does not hear it.
  const { day } = useDailies(daily?.id);
  const dayOver = day && daily && (day.number > daily.number || performance.now() >= day.turnsAt);
  const missedMidnight = state.counts && dayOver;
  const counts = state.counts && !dayOver;
  const { loading, question, answerThen } = useNameQuestion(counts && isHost(state));
  const start = (name?: string) => {
    if (name) room.send({ type: "rename", name }); // the room keeps the name that its player came with
    room.start();
  };
  return (
    <main class="notice briefing">
      <Drawing kind={kind} {...kind.sample} />
      <h1>{t.numbered(daily?.number ?? 0)}</h1>
      <p>
        {summary(settings)} {missedMidnight ? <span class="tag stakes">{t.unranked}</span> : stakes}
      </p>
      {question}
      <div class="card">
        <ul>
          <li aria-live="polite">{counts ? t.oneAttempt : t.manyAttempts}</li>
          <li>{hints === "penalty" ? t.hintsCost(duration(settings.hintSeconds)) : t.hintRules[hints]}</li>
          <li>
            {kind.goal} <a {...linkTo(`/learn/${kind.name}`)}>{t.howToPlay}</a>
          </li>
        </ul>
        <Rule kind={kind} />
      </div>
      <div class="go">
        {isHost(state) ? (
          <StartRace room={room} label={t.start} disabled={loading} onPress={() => answerThen(start)} />
        ) : (
          <p class="note">{t.waitingForPlayer}</p>
        )}
        <a class="button quiet" {...linkTo(`/daily/${daily?.id}`)}>
          {counts ? t.notNow : t.playTodays}
        </a>
      </div>
    </main>
  );
}
