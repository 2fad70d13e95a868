import { request } from "../api/request";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { kinds } from "../kinds";
import { fullTitle } from "../kinds/titles";
import { LeaderboardTable } from "../players/LeaderboardTable";
import { Shell } from "../site/Shell";
import { ordinal } from "../text/format";
import { Figures } from "../ui/Figures";
import type { RatingEntry, Ratings } from "../wire";
import { t } from "./sentences";

export function RatingsPage({ kind }: { kind: string }) {
  const { reply: leaderboard, pending } = useReply(kind, () => request<Ratings>("GET", `/ratings/${kind}`));
  const anyProvisional =
    leaderboard?.you?.provisional || leaderboard?.entries.some(({ provisional }) => provisional);
  const title = fullTitle(kind);
  return (
    <Shell title={t.ratingsOf(title)}>
      <main class="records">
        <header>
          <div>
            <h1>{t.ratings}</h1>
            <p>{t.ratingsText}</p>
          </div>
          <nav class="tabs" aria-label={t.puzzles}>
            {kinds.map(({ name }) => (
              <a key={name} aria-current={name === kind ? "page" : undefined} {...linkTo(`/ratings/${name}`)}>
                {fullTitle(name)}
              </a>
            ))}
          </nav>
        </header>
        <div class="columns">
          <section class="card" aria-label={t.yourPlace}>
            {leaderboard?.you && (
              <Figures
                of={{
                  [leaderboard.you.provisional ? t.yourProvisionalRating : t.yourRating]:
                    leaderboard.you.rating,
                  [t.rankOf(leaderboard.total)]: ordinal(leaderboard.you.rank),
                }}
              />
            )}
            {leaderboard && !leaderboard.you && <p>{t.youAreUnrated}</p>}
            <a class="button primary" {...linkTo(`/match/${kind}`)}>
              {t.findRival}
            </a>
            <p class="note">
              {t.ratingMethod((words) => (
                <a {...linkTo("/me")}>{words}</a>
              ))}
            </p>
          </section>
          <section class="card">
            <h2>{title}</h2>
            {anyProvisional && <p class="note">{t.provisionalHelp}</p>}
            {!leaderboard ? (
              pending
            ) : leaderboard.total === 0 ? (
              <p class="pending note">{t.nobodyRated}</p>
            ) : (
              <LeaderboardTable
                label={t.ratings}
                measure={t.rating}
                leaderboard={leaderboard}
                score={score}
              />
            )}
          </section>
        </div>
      </main>
    </Shell>
  );
}

function score({ rating, provisional }: RatingEntry) {
  if (!provisional) return rating;
  return (
    <span class="provisional">
      {rating} <small>{t.provisional}</small>
    </span>
  );
}
