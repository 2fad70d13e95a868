import { useLayoutEffect, useState } from "preact/hooks";
import { Problem } from "../api/Problem";
import { Rule } from "../board/Rule";
import { Drawing } from "../board/Sheet";
import { linkTo, navigate } from "../browser/router";
import type { Kind } from "../game/kind";
import { useNameQuestion } from "../identity/useNameQuestion";
import { kindNamed } from "../kinds";
import { fullTitle } from "../kinds/titles";
import { seatPath } from "../room/address";
import { MissingPage } from "../site/Notices";
import { Shell } from "../site/Shell";
import { useSince } from "../ui/useSince";
import { search } from "./search";
import { t } from "./sentences";

const botAfterSeconds = 10;
const searchTimeoutMs = 30_000;

export function MatchPage({ name }: { name: string }) {
  const kind = kindNamed(name);
  const { loading, question, answerThen } = useNameQuestion(!!kind);
  if (!kind) return <MissingPage />;
  return (
    <Shell title={t.quickMatch}>
      {question && (
        <main class="notice queue">
          <Drawing kind={kind} {...kind.sample} />
          <h1>{t.quickMatch}</h1>
          <p>{t.terms(fullTitle(kind.name))}</p>
          {question}
          <Actions onSearch={() => answerThen(() => {})} />
        </main>
      )}
      {/* The search waits for the name, since a rival can be found at once. */}
      {!loading && !question && <Queue kind={kind} />}
    </Shell>
  );
}

function Actions({ onSearch }: { onSearch?(): void }) {
  return (
    <div class="actions">
      {onSearch && (
        <button type="button" class="primary" onClick={onSearch}>
          {t.findRival}
        </button>
      )}
      <a class="button" {...linkTo("/")}>
        {t.cancel}
      </a>
    </div>
  );
}

function Queue({ kind }: { kind: Kind }) {
  // A history entry searches by itself once only, so coming back to it does not.
  const [since, setSince] = useState(() => (history.state?.searched ? undefined : performance.now()));
  const [problem, setProblem] = useState<unknown>();
  useLayoutEffect(() => {
    if (since === undefined) return;
    history.replaceState({ searched: true }, "");
    setProblem(undefined);
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), searchTimeoutMs);
    let wanted = true;
    search(kind.name, controller.signal).then(
      (code) => wanted && navigate(seatPath(code), { replace: true }),
      (error) => {
        if (!wanted) return;
        setProblem(error);
        setSince(undefined);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
      controller.abort();
    };
  }, [kind, since]);

  return (
    <main key={since} class={since === undefined ? "notice queue" : "notice queue searching"}>
      <Drawing kind={kind} {...kind.sample} />
      <h1>{since === undefined ? t.quickMatch : t.looking}</h1>
      <p>{t.terms(fullTitle(kind.name))}</p>
      {since !== undefined && <Wait since={since} />}
      <Problem error={problem} />
      <Actions onSearch={since === undefined ? () => setSince(performance.now()) : undefined} />
      <Rule kind={kind} />
    </main>
  );
}

function Wait({ since }: { since: number }) {
  const left = Math.max(0, botAfterSeconds - Math.floor(useSince(since) / 1000));
  return (
    <div class="wait" style={{ "--progress": Math.min(1, 1 - (left - 1) / botAfterSeconds) }}>
      <div class="track" aria-hidden="true">
        <i />
      </div>
      <p role="timer">{left > 0 ? t.botIn(left) : t.callingBot}</p>
    </div>
  );
}
