import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { modeOf } from "../modes";
import { hintsTaken } from "../players/labels";
import { Name } from "../players/Name";
import { standings } from "../players/standings";
import { clock, timeGap } from "../text/format";
import type { Player, State } from "../wire";
import { Confetti } from "./Confetti";
import { isDraw } from "./draw";
import { t } from "./sentences";

/** The headline of a race that is over, for this viewer or for all. */
export function Verdict({ state }: { state: State }) {
  const Own = modeOf(state).Verdict;
  if (!Own) return <RaceVerdict state={state} />;
  const confetti = (pieces: number) => <Confetti race={`${state.code}/${state.race}`} pieces={pieces} />;
  return <Own state={state} headline={(words) => headline(state, words)} confetti={confetti} />;
}

function RaceVerdict({ state }: { state: State }) {
  const me = state.players.find((player) => player.id === state.you.id && !player.left);
  const winner = state.players.find((player) => player.place === 1);
  const solo = state.players.length === 1;
  const draw = isDraw(state);
  const survivor = winner ? undefined : state.players.find((player) => player.won);
  const unsolvedNote = modeOf(state).decidesWinner ? t.nobodyWon : t.allUnsolved;

  if (me?.status === "solved") return <SolvedVerdict state={state} me={me} />;
  const title = () => {
    if (me?.forfeited) return t.youForfeited;
    if (state.phase !== "finished") return me?.status === "gave_up" ? t.youGaveUp : t.watchingLive;
    if (draw) return t.draw;
    if (!winner) return solo ? t.notSolved : t.nobodySolved;
    return (solo ? t.solvedAlone : t.wins)(<Name of={winner} />);
  };
  return (
    <div class="verdict">
      <h1>{headline(state, title())}</h1>
      {draw && <p class="note">{winner ? t.sharedFirst : unsolvedNote}</p>}
      {survivor && (
        <p class="note">{survivor === me ? t.youOutlasted : t.outlasted(<Name of={survivor} />)}</p>
      )}
    </div>
  );
}

function SolvedVerdict({ state, me }: { state: State; me: Player }) {
  const details = useId();
  const rivals = state.players.filter((player) => player !== me);
  // Someone still solving may yet beat a time that includes a penalty.
  const open = me.penaltyMs > 0 && rivals.some((rival) => rival.status === "solving");
  const title = () => {
    if (rivals.length === 0) return t.youSolved;
    if (open) return t.placeSoFar(me.place);
    if (me.place > 1) return t.youCame(me.place);
    return rivals.some((rival) => rival.place === 1) ? t.youTied : t.youWin;
  };
  const [best] = standings(rivals).filter((rival) => rival.place > 0);
  const lead = best ? best.ms - me.ms : 0;
  return (
    <div class="verdict cheer">
      <h1 aria-describedby={details}>{headline(state, title())}</h1>
      <div id={details}>
        <p class="clock">{clock(me.ms, true)}</p>
        {best && lead !== 0 && (
          <p class="margin">{(lead > 0 ? t.aheadOf : t.behind)(timeGap(lead), <Name of={best} />)}</p>
        )}
        {me.hints > 0 && <p class="margin">{t.withHints(hintsTaken(me))}</p>}
      </div>
      <Confetti race={`${state.code}/${state.race}`} pieces={me.place === 1 ? 44 : 16} />
    </div>
  );
}

function headline(state: State, usual: ComponentChildren) {
  const { Headline } = modeOf(state);
  return Headline ? <Headline state={state}>{usual}</Headline> : usual;
}
