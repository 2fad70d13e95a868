import { useLayoutEffect, useState } from "preact/hooks";
import { hasCode, WordedError } from "../api/errors";
import { fetchProfile } from "../api/players";
import { identify, presentPlayer } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { useReply } from "../api/useReply";
import { linkTo, navigate } from "../browser/router";
import { Notice } from "../site/Notices";
import { Shell } from "../site/Shell";
import { claim } from "./requests";
import { t } from "./sentences";

/** Moves the secret from the address to the history entry's state, which is unseen but outlasts a reload. */
function takeSecret(): string {
  if (location.hash) history.replaceState({ secret: location.hash.slice(1) }, "", location.pathname);
  return history.state?.secret ?? "";
}

export function Claim() {
  const [secret, setSecret] = useState(takeSecret);
  // Opening a second link in this tab changes only the fragment.
  useLayoutEffect(() => {
    const follow = () => setSecret(takeSecret());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  if (secret) return <Question key={secret} secret={secret} />;
  return <InvalidLink title={t.linkIncomplete} reason={t.linkIncompleteText} />;
}

function Question({ secret }: { secret: string }) {
  const { reply: present, reload } = useReply("me", async () => fetchProfile((await identify()).id));
  const { busy, attempt, problem } = useAttempt();
  const [spent, setSpent] = useState(false);
  const leave = (path: string) => navigate(path, { replace: true });
  const accept = async () => {
    // The player agreed to lose the one who is named, and no other.
    if (present && present.player.id !== (await presentPlayer()).id) {
      reload();
      throw new WordedError(t.replacesAnother);
    }
    try {
      await claim(secret);
      leave("/me");
    } catch (error) {
      if (!hasCode(error, "no_transfer")) throw error;
      setSpent(true);
    }
  };
  if (spent) return <InvalidLink title={t.linkSpent} reason={t.linkSpentText} />;
  return (
    <Shell title={t.useThisDevice}>
      <main class="records claim">
        <section class="card">
          <h1>{t.claimQuestion}</h1>
          <p>{t.claimText}</p>
          <p class="callout">
            {present
              ? t.replacesPlayer(<bdi>{present.player.name}</bdi>, present.races.length)
              : t.replacesGuest}
          </p>
          {problem}
          <div class="row even">
            <button type="button" onClick={() => leave("/")}>
              {t.cancel}
            </button>
            <button type="button" class="primary" aria-busy={busy} onClick={() => busy || attempt(accept)}>
              {t.switchPlayer}
            </button>
          </div>
        </section>
      </main>
    </Shell>
  );
}

function InvalidLink({ title, reason }: { title: string; reason: string }) {
  return (
    <Shell title={title}>
      <Notice sign="!" title={title} text={t.makeNewLink(reason)}>
        <a class="button primary" {...linkTo("/me")}>
          {t.seeWhoPlays}
        </a>
      </Notice>
    </Shell>
  );
}
