import { useLayoutEffect, useState } from "preact/hooks";
import { fetchProfile } from "../api/players";
import { ApiError } from "../api/request";
import { identify } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { useReply } from "../api/useReply";
import { linkTo, navigate } from "../browser/router";
import { counted } from "../daily/words";
import { Notice } from "../site/Notices";
import { Shell } from "../site/Shell";
import { claim } from "./requests";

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
  return <InvalidLink title="This link is incomplete" reason="Its last part, after the #, is missing." />;
}

function Question({ secret }: { secret: string }) {
  const { reply: present } = useReply("me", async () => fetchProfile((await identify()).id));
  const { busy, attempt, problem } = useAttempt();
  const [spent, setSpent] = useState(false);
  const leave = (path: string) => navigate(path, { replace: true });
  const accept = async () => {
    try {
      await claim(secret);
      leave("/me");
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "no_transfer")) throw error;
      setSpent(true);
    }
  };
  if (spent)
    return (
      <InvalidLink
        title="This link has been used or has expired"
        reason="A link works once, and only for a few minutes. Nothing has changed in this browser."
      />
    );
  return (
    <Shell title="Use this device">
      <main class="records claim">
        <section class="card">
          <h1>Switch to the player from your other device?</h1>
          <p>
            This browser takes on that player’s name, ratings and streaks. Go on only if you made the link
            yourself.
          </p>
          <p class="callout">
            It replaces {present ? <bdi>{present.player.name}</bdi> : "the guest"}, who plays here now
            {present?.races.length === 0 ? (
              " and has no races to lose."
            ) : (
              <>
                {present && ` and has ${counted(present.races.length, "race")} on record`}. The two are not
                merged, and there is no way back unless that player is on another device too.
              </>
            )}
          </p>
          {problem}
          <div class="row even">
            <button type="button" onClick={() => leave("/")}>
              Cancel
            </button>
            <button type="button" class="primary" aria-busy={busy} onClick={() => busy || attempt(accept)}>
              Switch player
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
      <Notice
        sign="!"
        title={title}
        text={`${reason} Make a new link from your profile on the other device.`}
      >
        <a class="button primary" {...linkTo("/me")}>
          See who is playing here
        </a>
      </Notice>
    </Shell>
  );
}
