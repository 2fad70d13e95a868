import { linkTo } from "../browser/router";
import { fullName } from "../text/namesakes";
import { Icon } from "../ui/Icon";
import type { Match, Side, Stage } from "../wire";
import { Entrant } from "./Entrant";
import { resultFigure, stageTitle } from "./rounds";
import { t } from "./sentences";

interface Props {
  bracket: Stage[];
  /** The viewer's id, whose places are marked. */
  you?: string;
  /** Whether a played match links to its replay. */
  linked?: boolean;
}

/** The finals, with a column for each stage. It scales with the font, and stacks its stages where it is narrow. */
export function Bracket({ bracket, ...shared }: Props) {
  return (
    <section class="bracket" aria-label={t.bracket} data-stages={bracket.length}>
      <div>
        {bracket.map(({ matches }, column) => {
          const title = stageTitle(matches.length * 2);
          return (
            <div key={title} class="bracket-stage">
              <h3>{title}</h3>
              <ol aria-label={title}>
                {matches.map((match, row) => (
                  <MatchCard key={row} match={match} opening={column === 0} {...shared} />
                ))}
              </ol>
            </div>
          );
        })}
      </div>
    </section>
  );
}

type MatchProps = Omit<Props, "bracket"> & { match: Match; opening: boolean };

function MatchCard({ match: { sides, winner, heat }, opening, you, linked }: MatchProps) {
  const [first, second] = sides;
  const racing = !!heat?.room && !winner;
  const replay = heat?.replay && `/replay/${heat.replay}`;
  // After the opening stage, an empty place waits for an earlier match, unless this one is decided without it.
  const vacancy = opening || winner ? t.bye : t.undecided;
  const shared = { winner, you, vacancy };
  return (
    <li>
      <div class={racing ? "bracket-match racing" : "bracket-match"}>
        <SideRow side={first} {...shared} />
        <span class="spoken">{t.versus}</span>
        <SideRow side={second} {...shared} />
        {racing && <small class="bracket-note">{t.racingNow}</small>}
        {linked && replay && first.player && second.player && (
          <a
            class="bracket-note"
            aria-label={t.replayOf(fullName(first.player), fullName(second.player))}
            {...linkTo(replay)}
            href={replay}
          >
            {t.replay}
          </a>
        )}
      </div>
    </li>
  );
}

function SideRow(props: { side: Side; winner?: string; you?: string; vacancy: string }) {
  const { side, winner, you, vacancy } = props;
  const { player, colour, seed, ms, score } = side;
  if (!player) return <p class="bracket-side vacant">{vacancy}</p>;
  const won = winner === player.id;
  const outcome = won ? "won" : "lost";
  return (
    <p class={player.id === you ? "bracket-side mine" : "bracket-side"} data-outcome={winner && outcome}>
      {!!seed && <small>{t.seed(seed, spokenOnly)}</small>}
      <Entrant player={player} colour={colour} />
      {!!ms && <span class="bracket-time">{resultFigure({ ms, score })}</span>}
      {won && <Icon name="check" />}
      {won && spokenOnly(t.won)}
    </p>
  );
}

function spokenOnly(words: string) {
  return <span class="spoken">{words}</span>;
}
