import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { linkTo } from "../browser/router";
import type { Identity, Stake } from "../wire";
import { addPasskey, passkeyObstacle } from "./passkeys";
import { RecoveryCodeDialog } from "./RecoveryCodeDialog";
import { answerPrompts, makeRecoveryCode } from "./requests";
import { t } from "./sentences";
import { usePrompts } from "./usePrompts";

/** Under a result, offers a passkey or a code to a player who now has something to lose. The server says when. */
export function KeepOffer() {
  const { player, prompts } = usePrompts() ?? {};
  return player && prompts?.offer ? <Offer player={player} stake={prompts.offer} /> : null;
}

function Offer({ player, stake }: { player: Identity; stake: Stake }) {
  const [answer, setAnswer] = useState<"taken" | "declined">();
  const [code, setCode] = useState<string>();
  const { busy, attempt, problem } = useAttempt();
  const section = useOnFirstSight(() => void answerPrompts(player, { offerSeen: true }));
  const take = (work: () => Promise<void>) => busy || attempt(() => work().then(() => setAnswer("taken")));
  const decline = () => {
    setAnswer("declined");
    void answerPrompts(player, { offerDeclined: true });
  };

  if (answer === "declined") return null;
  if (answer === "taken")
    return (
      <>
        <p class="callout" role="status">
          {t.offerTaken((words) => (
            <a {...linkTo("/me")}>{words}</a>
          ))}
        </p>
        {code && <RecoveryCodeDialog player={player} code={code} onClose={() => setCode(undefined)} />}
      </>
    );
  const title = stake.streakDays ? t.offerStreak(stake.streakDays) : t.offerRating(stake.rating ?? 0);
  return (
    <section ref={section} class="callout keep-offer" aria-label={title}>
      <p>
        <b>{title}</b> {t.offerText}
      </p>
      {problem}
      <div class="row even">
        {!passkeyObstacle() && (
          <button type="button" onClick={() => take(() => addPasskey(player))}>
            {t.addPasskey}
          </button>
        )}
        <button type="button" onClick={() => take(() => makeRecoveryCode(player).then(setCode))}>
          {t.makeCode}
        </button>
        <button type="button" class="quiet" onClick={decline}>
          {t.noThanks}
        </button>
      </div>
    </section>
  );
}

/** On a phone the offer is below the fold, and one that was never scrolled to should come again. */
function useOnFirstSight(onSeen: () => void) {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      observer.disconnect();
      onSeen();
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return element;
}
