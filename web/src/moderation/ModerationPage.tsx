import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasCode } from "../api/errors";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { useRefreshOnReturn } from "../browser/useRefresh";
import { GoHome, Notice } from "../site/Notices";
import { Shell } from "../site/Shell";
import { CaseCard } from "./CaseCard";
import { LogEntry } from "./LogEntry";
import { fetchActions, fetchCases } from "./requests";
import { t } from "./sentences";

/** As many as the server sends at a time. */
const pageSize = 25;

const tabs = [
  { path: "/moderation", label: t.queue },
  { path: "/moderation/log", label: t.log },
];

export function ModerationPage({ path }: { path: string }) {
  if (path === "/moderation/log")
    return (
      <Listing fetchPage={fetchActions} empty={t.emptyLog}>
        {({ actions }, onDone) => (
          <ol class="card action-log">
            {actions.map((action) => (
              <LogEntry key={action.id} action={action} onDone={onDone} />
            ))}
          </ol>
        )}
      </Listing>
    );
  return (
    <Listing fetchPage={fetchCases} empty={t.emptyQueue}>
      {({ cases }, onDone) => cases.map((item) => <CaseCard key={item.id} item={item} onDone={onDone} />)}
    </Listing>
  );
}

interface ListingProps<Page> {
  fetchPage(from: number): Promise<Page>;
  empty: string;
  children(page: Page, onDone: () => void): ComponentChildren;
}

/** The page's frame around one of the server's lists. */
function Listing<Page extends { total: number }>({ fetchPage, empty, children }: ListingProps<Page>) {
  const [from, setFrom] = useState(0);
  const { reply, error, reload, pending } = useReply(String(from), () => fetchPage(from));
  useRefreshOnReturn(reload);
  useEffect(() => {
    if (reply && from > 0 && from >= reply.total) setFrom(from - pageSize);
  }, [reply]);
  const [acted, setActed] = useState(false);
  const status = useRef<HTMLParagraphElement>(null);
  const onDone = () => {
    setActed(true);
    reload();
    status.current?.focus({ preventScroll: true }); // the button that was pressed is about to go
  };
  if (hasCode(error, "not_moderator") || hasCode(error, "banned")) return <ModeratorsOnly />;
  return (
    <Shell title={t.moderation}>
      <main class="records moderation">
        <header>
          <div>
            <h1>{t.moderation}</h1>
            <p>{t.moderationText}</p>
          </div>
        </header>
        <nav class="tabs" aria-label={t.moderation}>
          {tabs.map(({ path, label }) => (
            <a key={path} aria-current={location.pathname === path ? "page" : undefined} {...linkTo(path)}>
              {label}
            </a>
          ))}
          <p class="note" role="status" tabIndex={-1} ref={status}>
            {acted && t.done}
          </p>
        </nav>
        {(error || !reply) && pending}
        {reply && (reply.total === 0 ? <p class="card note">{empty}</p> : children(reply, onDone))}
        {reply && reply.total > pageSize && <Pager from={from} total={reply.total} onTurn={setFrom} />}
      </main>
    </Shell>
  );
}

function Pager({ from, total, onTurn }: { from: number; total: number; onTurn(from: number): void }) {
  const end = Math.min(from + pageSize, total);
  return (
    <nav class="actions pager" aria-label={t.pages}>
      <button type="button" disabled={from === 0} onClick={() => onTurn(from - pageSize)}>
        {t.newer}
      </button>
      <span class="note">{t.range(from + 1, end, total)}</span>
      <button type="button" disabled={end === total} onClick={() => onTurn(end)}>
        {t.older}
      </button>
    </nav>
  );
}

function ModeratorsOnly() {
  return (
    <Shell title={t.moderatorsOnly}>
      <Notice sign="!" title={t.moderatorsOnly} text={t.moderatorsOnlyText}>
        <GoHome primary />
      </Notice>
    </Shell>
  );
}
