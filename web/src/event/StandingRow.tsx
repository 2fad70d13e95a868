import { linkTo } from "../browser/router";
import { Entrant } from "../event-feed/Entrant";
import { resultFigure } from "../event-feed/rounds";
import { clock, joinLabels, ordinal } from "../text/format";
import { memo } from "../ui/memo";
import type { Result, Round, Standing } from "../wire";
import { t } from "./sentences";

interface Props {
  standing: Standing;
  index: number;
  rounds: Round[];
  mine: boolean;
}

export const StandingRow = memo(({ standing, index, rounds, mine }: Props) => {
  const { player, colour, rank, points, solved, ms, withdrawn, results } = standing;
  const labels = joinLabels(mine && t.standings.you, withdrawn && t.standings.left);
  // Beside a sprint's "12 solved", the usual words would seem to count its puzzles.
  const hasSprint = rounds.some(({ settings }) => settings.sprint);
  const solvedCount = hasSprint ? t.standings.roundCount : t.standings.solvedCount;
  return (
    <tr class={mine ? "mine" : undefined} aria-rowindex={index + 2}>
      <td>
        <b data-place={points > 0 ? rank : undefined}>{rank}</b>
      </td>
      <th scope="row">
        <Entrant player={player} colour={colour} />
        {labels && <small>{labels}</small>}
      </th>
      <td>{points}</td>
      {rounds.map((round) => (
        <td key={round.number}>
          <ResultCell
            player={player.id}
            round={round}
            result={results.find((result) => result.round === round.number)}
          />
        </td>
      ))}
      {rounds.length > 0 && (
        <td>
          {solved > 0 && clock(ms, true)} <small>{solvedCount(solved)}</small>
        </td>
      )}
    </tr>
  );
});

function ResultCell({ player, round, result }: { player: string; round: Round; result?: Result }) {
  if (!result) return <small>{t.standings.noSeat}</small>;
  const { place, status, tooFast, heat } = result;
  const replay = round.heats[heat]?.replay;
  const outcome = place ? (
    <>
      <strong>{ordinal(place)}</strong> <small>{resultFigure(result)}</small>
    </>
  ) : (
    <small>{status === "gave_up" ? t.standings.gaveUp : t.standings.unsolved}</small>
  );
  const shown = (
    <>
      {tooFast && (
        <b class="too-fast" role="img" aria-label={t.standings.tooFast}>
          !
        </b>
      )}
      {round.void ? <s>{outcome}</s> : outcome}
    </>
  );
  if (!replay) return shown;
  return (
    <a title={t.standings.replayOf(round.number)} {...linkTo(`/replay/${replay}?player=${player}`)}>
      {shown}
    </a>
  );
}
