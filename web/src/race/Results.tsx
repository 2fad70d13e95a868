import { linkTo } from "../browser/router";
import type { Kind } from "../game/kind";
import type { Puzzle } from "../game/rules";
import { modeOf } from "../modes";
import { Stakes } from "../modes/Stakes";
import { Absence } from "../players/Absence";
import { Gallery } from "../players/Gallery";
import { hintsTaken, outcome } from "../players/labels";
import { PlayerName } from "../players/PlayerName";
import { RatingChange } from "../players/RatingChange";
import { standings } from "../players/standings";
import { RecordExport } from "../puzzlefile/RecordExport";
import type { RoomProps } from "../room/props";
import { Reactions } from "../room/Reactions";
import { OnDemand } from "../site/OnDemand";
import { ordinal } from "../text/format";
import { ComparedTime } from "../training/ComparedTime";
import { CopyButton } from "../ui/CopyButton";
import type { Player } from "../wire";
import { Consequence } from "./Consequence";
import { Score } from "./Score";
import { t } from "./sentences";
import { Verdict } from "./Verdict";

const loadKeepOffer = async () => (await import("../identity/KeepOffer")).KeepOffer;

export function Results({ room, state, kind, puzzle }: RoomProps & { kind: Kind; puzzle: Puzzle }) {
  const players = standings(state.players);
  const you = room.me?.id;
  const counts = state.counts && !players.some(({ tooFast }) => tooFast);
  const mode = modeOf(state);
  const { AboveResults, OwnResult, AfterRace } = mode;
  const raced = players.some(({ id }) => id === state.you.id);
  return (
    <main class="stand">
      <section class="card">
        <Verdict state={state} />
        <ComparedTime state={state} />
        {AboveResults && <AboveResults room={room} state={state} />}
        {OwnResult && raced ? (
          <OwnResult state={state} />
        ) : (
          <>
            <Consequence state={state} />
            <Standings players={players} you={you} />
          </>
        )}
        <div class="review-link">
          {mode.stakesInResults && <Stakes state={{ ...state, counts }} />}
          {state.replay && <a {...linkTo(`/replay/${state.replay}`)}>{t.review}</a>}
        </div>
        {mode.keepsScore && <Score state={state} />}
        {AfterRace && <AfterRace room={room} state={state} />}
        {raced && counts && (
          <OnDemand load={loadKeepOffer} failed={null}>
            {(KeepOffer) => <KeepOffer />}
          </OnDemand>
        )}
        <Reactions room={room} state={state} />
        {state.link && !mode.hidesPuzzleLink(state) && (
          <div class="export">
            <a href={state.link} target="_blank" rel="noopener noreferrer">
              {t.openPuzzle}
            </a>
            <CopyButton class="quiet" label={t.copyPuzzleLink} text={state.link} />
          </div>
        )}
        {!state.link && !mode.hidesPuzzleLink(state) && <RecordExport puzzle={puzzle} daily={state.daily} />}
      </section>
      <Gallery kind={kind} puzzle={puzzle} players={players} you={you} />
    </main>
  );
}

function Standings({ players, you }: { players: Player[]; you?: string }) {
  return (
    <div class="standings" tabIndex={players.length > 6 ? 0 : undefined}>
      <table aria-label={t.results}>
        <tbody>
          {players.map((player) => (
            <tr key={player.id} class={player.id === you ? "mine" : undefined}>
              {players.length > 1 && (
                <td>{player.place > 0 ? <b data-place={player.place}>{ordinal(player.place)}</b> : "–"}</td>
              )}
              <th scope="row">
                <PlayerName player={player} you={you} link="same-tab">
                  <RatingChange by={player.change} />
                  <Absence of={player} besideOutcome />
                </PlayerName>
                {player.hints > 0 && <small class="hints-taken">{hintsTaken(player)}</small>}
              </th>
              <td>{outcome(player)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
