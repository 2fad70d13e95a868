import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { Shell } from "../site/Shell";
import type { Privacy } from "../wire";
import { t } from "./privacy-sentences";
import { fetchPrivacy } from "./requests";

const profileLink = (words: string) => <a {...linkTo("/me")}>{words}</a>;

/** It makes no guest, so that it can be read before anything is kept. */
export function PrivacyPage() {
  const { reply, pending } = useReply("privacy", fetchPrivacy);
  return (
    <Shell title={t.privacy}>
      <main class="records privacy">
        <header>
          <div>
            <h1>{t.privacy}</h1>
            <p>{t.lead}</p>
          </div>
        </header>
        {reply ? <Statement privacy={reply} /> : pending}
      </main>
    </Shell>
  );
}

function Statement({ privacy }: { privacy: Privacy }) {
  return (
    <div class="columns">
      <section class="card">
        <h2>{t.yours}</h2>
        <p>{t.yoursText(profileLink)}</p>
        <p class="note">{t.staysText}</p>
        <h2>{t.contact}</h2>
        <p class="contact">{privacy.contact ? <bdi>{privacy.contact}</bdi> : t.noContact}</p>
      </section>
      <section class="card">
        <h2>{t.kept}</h2>
        <dl>
          {t.items(privacy.replayDays).map(({ what, detail, time }) => (
            <div key={what}>
              <dt>{what}</dt>
              <dd class="note">{detail}</dd>
              <dd class="lifetime">{time}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section class="card">
        <h2>{t.seen}</h2>
        <p>{t.seenText}</p>
        <h2>{t.browser}</h2>
        <p>{t.browserText}</p>
        <p class="note">{t.addressText}</p>
      </section>
    </div>
  );
}
