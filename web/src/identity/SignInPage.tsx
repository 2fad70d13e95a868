import { useState } from "preact/hooks";
import { WordedError } from "../api/errors";
import { fetchProfile } from "../api/players";
import { request } from "../api/request";
import { identify } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { useReply } from "../api/useReply";
import { linkTo, navigate } from "../browser/router";
import { Shell } from "../site/Shell";
import { toHalfWidth } from "../text/half-width";
import { useConfirm } from "../ui/useConfirm";
import type { Events, Groups, Identity } from "../wire";
import { passkeyObstacle, signInWithPasskey } from "./passkeys";
import { fetchAccess, hasCredentials, recover } from "./requests";
import { t } from "./sentences";

/** Who plays in this browser now. */
interface Present {
  player: Identity;
  /** How many races would be lost with them. None are if they can sign in again. */
  racesAtStake: number;
  /** Whether their place in a group or an event, which they may own, would be lost too. */
  placeAtStake: boolean;
}

async function fetchPresent(): Promise<Present> {
  const player = await identify();
  const [profile, access, { groups }, { events }] = await Promise.all([
    fetchProfile(player.id),
    fetchAccess(player),
    request<Groups>("GET", "/groups"),
    request<Events>("GET", "/session/events"),
  ]);
  if (hasCredentials(access)) return { player, racesAtStake: 0, placeAtStake: false };
  return { player, racesAtStake: profile.races.length, placeAtStake: groups.length + events.length > 0 };
}

export function SignInPage() {
  const { reply: present, pending } = useReply("present", fetchPresent);
  return (
    <Shell title={t.signIn}>
      <main class="records claim sign-in">
        <section class="card">
          <div>
            <h1>{t.signIn}</h1>
            <p>{t.signInText}</p>
          </div>
          {present ? <Ways {...present} /> : pending}
        </section>
        <p class="note">{t.noCredentials}</p>
      </main>
    </Shell>
  );
}

/** What signing in would cost the present player, if anything. */
function describeLoss({ player, racesAtStake, placeAtStake }: Present) {
  const name = <bdi>{player.name}</bdi>;
  if (racesAtStake > 0) return t.replaces(name, racesAtStake);
  return placeAtStake && t.replacesMember(name);
}

function Ways(present: Present) {
  const { player } = present;
  const [code, setCode] = useState("");
  const { busy, attempt, problem } = useAttempt();
  const { confirm, dialog } = useConfirm();
  const loss = describeLoss(present);
  const signIn = (work: () => Promise<void>) => {
    const onYes = () => attempt(() => work().then(() => navigate("/me", { replace: true })));
    if (busy) return;
    if (!loss) return void onYes();
    const text = (
      <>
        {loss} {t.noWayBack}
      </>
    );
    confirm({ title: t.replaceQuestion, text, yes: t.switchPlayer, onYes });
  };
  const submitCode = (event: Event) => {
    event.preventDefault();
    if (code.trim()) signIn(() => recover(player, toHalfWidth(code)));
    else void attempt(() => Promise.reject(new WordedError(t.codeMissing)));
  };
  const obstacle = passkeyObstacle();

  return (
    <>
      {loss && (
        <p class="callout">
          {loss}{" "}
          {t.notMerged((words) => (
            <a {...linkTo("/me")}>{words}</a>
          ))}
        </p>
      )}
      {obstacle ? (
        <p class="note">{obstacle}</p>
      ) : (
        <button type="button" class="primary" onClick={() => signIn(() => signInWithPasskey(player))}>
          {t.withPasskey}
        </button>
      )}
      <form onSubmit={submitCode}>
        <label class="field">
          <span>{t.recoveryCode}</span>
          <input
            value={code}
            autocomplete="off"
            autocapitalize="characters"
            enterkeyhint="go"
            spellcheck={false}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class={obstacle ? "primary" : undefined} aria-busy={busy}>
          {t.withCode}
        </button>
      </form>
      {problem}
      {dialog}
    </>
  );
}
