import { request } from "../api/request";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { kinds } from "../kinds";
import { fullTitle } from "../kinds/titles";
import { LeaderboardTable } from "../players/LeaderboardTable";
import { Shell } from "../site/Shell";
import { ordinal } from "../text/format";
import { Figures } from "../ui/Figures";
import type { Ratings } from "../wire";

export function RatingsPage({ kind }: { kind: string }) {
  const { reply: board, pending } = useReply(kind, () => request<Ratings>("GET", `/ratings/${kind}`));
  const title = fullTitle(kind);
  return (
    <Shell title={`${title} ratings`}>
      <main class="records">
        <header>
          <div>
            <h1>Ratings</h1>
            <p>Won and lost in quick matches between people.</p>
          </div>
          <nav class="tabs" aria-label="Puzzles">
            {kinds.map(({ name }) => (
              <a key={name} aria-current={name === kind ? "page" : undefined} {...linkTo(`/ratings/${name}`)}>
                {fullTitle(name)}
              </a>
            ))}
          </nav>
        </header>
        <div class="columns">
          <section class="card" aria-label="Your place">
            {board?.you && (
              <Figures
                of={{ "Your rating": board.you.rating, [`Rank of ${board.total}`]: ordinal(board.you.rank) }}
              />
            )}
            {board && !board.you && <p>You have no rating for this puzzle yet. One match gives you one.</p>}
            <a class="button primary" {...linkTo(`/match/${kind}`)}>
              Find a rival
            </a>
            <p class="note">
              Everyone starts at 1500, and ratings move by the Glicko-2 method. Races against bots and in
              private rooms are unrated. Your history is on <a {...linkTo("/me")}>your profile</a>.
            </p>
          </section>
          <section class="card">
            <h2>{title}</h2>
            {!board ? (
              pending
            ) : board.total === 0 ? (
              <p class="pending note">Nobody is rated yet.</p>
            ) : (
              <LeaderboardTable
                label="Ratings"
                measure="Rating"
                board={board}
                score={({ rating }) => rating}
              />
            )}
          </section>
        </div>
      </main>
    </Shell>
  );
}
