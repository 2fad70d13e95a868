import { useId } from "preact/hooks";
import { Name } from "../players/Name";
import type { VerdictProps } from "../room/props";
import { clock } from "../text/format";
import type { Player, State } from "../wire";
import { BestScore } from "./BestScore";
import { t } from "./sentences";

/** The headline of a sprint, for anyone who is not solving. One who has scored is shown their score. */
export function SprintVerdict({ state, headline, confetti }: VerdictProps) {
  const details = useId();
  const me = state.players.find(({ id, left }) => id === state.you.id && !left);
  const finished = state.phase === "finished";
  const tieBroken = finished && hasLevelScores(state.players);
  const note = tieBroken && <p class="note">{t.tieBreak}</p>;
  if (!me?.tally?.score)
    return (
      <div class="verdict">
        <h1>{headline(generalTitle(state, me))}</h1>
        {note}
      </div>
    );
  const { score, ms } = me.tally;
  return (
    <>
      <div class="verdict cheer">
        <h1 aria-describedby={details}>{headline(ownTitle(state, me))}</h1>
        <div id={details}>
          <p class="sprint-total">
            <b>{score}</b> {t.puzzlesSolved(score)}
          </p>
          <p class="margin">{t.lastAt(clock(ms, true))}</p>
        </div>
        {finished && <BestScore state={state} me={me} />}
        {finished && confetti(me.place === 1 ? 44 : 16)}
      </div>
      {note}
    </>
  );
}

function hasLevelScores(players: Player[]): boolean {
  const scores = players.flatMap(({ tally }) => tally?.score || []);
  return new Set(scores).size < scores.length;
}

function ownTitle({ phase, players }: State, me: Player): string {
  if (phase !== "finished") return me.status === "solved" ? t.solvedThemAll : t.youStopped;
  if (players.length === 1) return t.sprintOver;
  if (me.place > 1) return t.youCame(me.place);
  return players.some((rival) => rival !== me && rival.place === 1) ? t.youTied : t.youWin;
}

function generalTitle({ phase, players }: State, me?: Player) {
  if (phase !== "finished") return me ? t.youStopped : t.watchingLive;
  if (players.length === 1) return t.sprintOver;
  const [winner, tied] = players.filter(({ place }) => place === 1);
  if (!winner) return t.nobodyScored;
  return tied ? t.draw : t.wins(<Name of={winner} />);
}
