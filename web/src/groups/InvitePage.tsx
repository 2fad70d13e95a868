import { useLayoutEffect, useState } from "preact/hooks";
import { explain, hasCode } from "../api/errors";
import { identify, rename } from "../api/session";
import { useReply } from "../api/useReply";
import { linkTo, navigate } from "../browser/router";
import { Shell } from "../site/Shell";
import { groupPath } from "./address";
import { Emblem } from "./Emblem";
import { Features } from "./Features";
import { GroupNotice } from "./GroupNotice";
import { OneLineForm } from "./OneLineForm";
import { joinGroup, readInvite } from "./requests";
import { t } from "./sentences";

/** Opening a second invite in this tab changes only the fragment. */
function useInvite(): string {
  const [fragment, setFragment] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment.replaceAll("%20", "");
}

async function fetchInvitation(invite: string) {
  const invitation = await readInvite(invite);
  return { invitation, player: await identify() };
}

/** Says which group an invite is for. One press joins, under the name in the field. */
export function InvitePage() {
  const invite = useInvite();
  const { reply, error, reload, pending } = useReply(invite, () => fetchInvitation(invite));
  if (hasCode(error, "no_invite") || hasCode(error, "removed_from_group"))
    return <GroupNotice title={t.badInvite} text={explain(error)} />;
  if (!reply)
    return (
      <Shell title={t.invite}>
        <main class="records" key="pending">
          {pending}
        </main>
      </Shell>
    );
  const { invitation, player } = reply;
  const join = async (name: string) => {
    if (name.trim() !== player.name) {
      await rename(player, name);
      reload();
    }
    // Replacing this page also takes the invite out of the tab's history.
    navigate(groupPath(await joinGroup(invite)), { replace: true });
  };
  return (
    <Shell title={invitation.name}>
      <main class="records claim">
        <section class="card group-invitation">
          <header>
            <Emblem name={invitation.name} />
            <p class="note">{invitation.id ? t.alreadyIn : t.invitedTo}</p>
            <h1>
              <bdi>{invitation.name}</bdi>
            </h1>
            <p>{t.members(invitation.members)}</p>
          </header>
          {invitation.id ? (
            <a class="button primary" {...linkTo(groupPath(invitation.id))}>
              {t.openGroup}
            </a>
          ) : (
            <>
              <OneLineForm label={t.yourName} initial={player.name} submit={t.join} primary onSubmit={join} />
              <p class="note">{t.joinTerms}</p>
              <Features />
            </>
          )}
        </section>
      </main>
    </Shell>
  );
}
