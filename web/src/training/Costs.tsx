import { useEffect } from "preact/hooks";
import { request } from "../api/request";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { fullTitle } from "../kinds/titles";
import { clock } from "../text/format";
import type { Costs as Reply } from "../wire";
import { t } from "./sentences";
import { drillPath, wordsFor } from "./techniques";

const shownTechniques = 4;
/** The server reviews for a second at a time, and is then left alone for this long. */
const pauseMs = 2000;

/** The techniques at which the viewer has stalled longest, each a link to its drill. */
export function Costs() {
  const { reply, reload, pending } = useReply("", () => request<Reply>("GET", "/session/techniques"));
  useEffect(() => {
    if (!reply?.incomplete) return;
    const timer = setTimeout(reload, pauseMs);
    return () => clearTimeout(timer);
  }, [reply]);
  const costs = reply?.techniques.slice(0, shownTechniques) ?? [];
  const most = costs[0]?.ms ?? 1;
  return (
    <section class="card costs" aria-label={t.costs}>
      <h2>{t.costs}</h2>
      {costs.length > 0 && (
        <ul class="ledger">
          {costs.map(({ kind, technique, stalls, ms }) => (
            <li key={`${kind} ${technique}`} style={{ "--share": ms / most }}>
              <a {...linkTo(drillPath(kind, technique))}>{t.drillOf(wordsFor(kind, technique).title)}</a>
              <b>{clock(ms)}</b>
              <small>{fullTitle(kind)}</small>
              <small>{t.stalls(stalls)}</small>
            </li>
          ))}
        </ul>
      )}
      {reply ? <p class="note">{footnote(reply)}</p> : pending}
      <a class="button" {...linkTo("/drills")}>
        {t.allDrills}
      </a>
    </section>
  );
}

function footnote({ techniques, races, incomplete }: Reply): string {
  if (incomplete) return t.stillReviewing;
  return techniques.length > 0 ? t.costsExplained(races) : t.noCosts;
}
