import { useState } from "preact/hooks";
import { hasCode } from "../api/errors";
import { fetchProfile } from "../api/players";
import { identify } from "../api/session";
import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { AccessCards } from "../identity/AccessCards";
import { SignInNote } from "../identity/SignInNote";
import { OwnModeration } from "../moderation/OwnModeration";
import { ReportButton } from "../moderation/ReportButton";
import { NameTag } from "../players/NameTag";
import { GoHome, Notice } from "../site/Notices";
import { Shell } from "../site/Shell";
import { BestSprints } from "../sprint/BestSprints";
import { isProgram } from "../text/programs";
import { Progress } from "../training/Progress";
import { Account } from "./Account";
import { BestTimes, PastRaces, Streaks } from "./History";
import { RatingCards } from "./RatingCards";
import { t } from "./sentences";

async function fetchViewedProfile(id?: string) {
  const viewer = await identify();
  const profile = await fetchProfile(id ?? viewer.id);
  return { profile, own: profile.player.id === viewer.id };
}

/** A player's record. Without an id, the viewer's. */
export function ProfilePage({ id }: { id?: string }) {
  const { reply, error, reload, pending } = useReply(id ?? "", () => fetchViewedProfile(id));
  const [deleted, setDeleted] = useState(false);
  if (deleted) return <Gone sign="0" title={t.deleted} text={t.deletedText} />;
  if (hasCode(error, "no_player")) return <Gone sign="?" title={t.noSuchPlayer} text={t.noSuchPlayerText} />;
  if (!reply)
    return (
      <Shell title={t.profile}>
        <main class="records" key="pending">
          {pending}
        </main>
      </Shell>
    );
  const { profile, own } = reply;
  return (
    <Shell title={profile.player.name}>
      <main class="records">
        <header>
          <div>
            <h1>
              <bdi>{profile.player.name}</bdi>
              <NameTag of={profile.player} />
            </h1>
            <p>{own ? t.ownProfile : t.otherProfile}</p>
            {own && <SignInNote newGuest={profile.races.length === 0} />}
          </div>
          {own && (
            <a class="button" {...linkTo("/groups")}>
              {t.yourGroups}
            </a>
          )}
          {!own && <ReportButton player={profile.player} />}
        </header>
        {error ? pending : null}
        {!isProgram(profile.player) && <RatingCards ratings={profile.ratings} />}
        {own && <Progress />}
        <div class="columns profile">
          <div>
            <Streaks streaks={profile.streaks} />
            <BestSprints player={profile.player.id} />
            {!own && <BestTimes bests={profile.bests} />}
          </div>
          <PastRaces races={profile.races} />
          {own && <Account player={profile.player} onRenamed={reload} onDeleted={() => setDeleted(true)} />}
        </div>
        {own && <AccessCards player={profile.player} />}
        {own && <OwnModeration />}
      </main>
    </Shell>
  );
}

function Gone(props: { sign: string; title: string; text: string }) {
  return (
    <Shell title={props.title}>
      <Notice {...props}>
        <GoHome primary />
      </Notice>
    </Shell>
  );
}
