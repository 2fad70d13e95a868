import { Rule } from "../board/Rule";
import { Drawing } from "../board/Sheet";
import { linkTo } from "../browser/router";
import { summary } from "../kinds/titles";
import { StartRace } from "../room/Seat";
import type { StartProps } from "../room/seats";
import { isHost } from "../room/seats";
import { duration } from "../text/format";
import { t } from "./sentences";

/** In place of the lobby for a daily: what the attempt is, before its clock runs. */
export function DailyStart({ room, state, kind, stakes }: StartProps) {
  const { counts, daily, hints, settings } = state;
  return (
    <main class="notice briefing">
      <Drawing kind={kind} {...kind.sample} />
      <h1>{t.numbered(daily?.number ?? 0)}</h1>
      <p>
        {summary(settings)} {stakes}
      </p>
      <div class="card">
        <ul>
          <li>{counts ? t.oneAttempt : t.manyAttempts}</li>
          <li>{hints === "penalty" ? t.hintsCost(duration(settings.hintSeconds)) : t.hintRules[hints]}</li>
          <li>
            {kind.goal} <a {...linkTo(`/learn/${kind.name}`)}>{t.howToPlay}</a>
          </li>
        </ul>
        <Rule kind={kind} />
      </div>
      <div class="go">
        {isHost(state) ? <StartRace room={room} label={t.start} /> : <p class="note">{t.waitingForPlayer}</p>}
        <a class="button quiet" {...linkTo(`/daily/${daily?.id}`)}>
          {t.notNow}
        </a>
      </div>
    </main>
  );
}
