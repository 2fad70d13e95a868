import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { fullTitle } from "../kinds/titles";
import { clock } from "../text/format";
import { fetchBests } from "./bests";
import { t } from "./sentences";

/** A player's best sprint of each kind, for their profile. It is absent if they have none. */
export function BestSprints({ player }: { player: string }) {
  const { reply: bests, error, pending } = useReply(player, () => fetchBests(player));
  if (!error && !bests?.length) return null;
  return (
    <section class="card" aria-label={t.bestSprints}>
      <h2>{t.bestSprints}</h2>
      {error ? pending : null}
      <ul class="ledger">
        {bests?.map(({ kind, score, ms, at, replay }) => (
          <li key={kind}>
            {replay ? (
              <a {...linkTo(`/replay/${replay}`)}>{fullTitle(kind)}</a>
            ) : (
              <span>{fullTitle(kind)}</span>
            )}
            <b>{t.solvedCount(score)}</b>
            <small>{t.date(at)}</small>
            <small>{t.lastAt(clock(ms, true))}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
