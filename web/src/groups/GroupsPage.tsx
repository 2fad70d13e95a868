import { useGroups } from "../api/useGroups";
import { navigate } from "../browser/router";
import { Shell } from "../site/Shell";
import { groupPath, invitePath } from "./address";
import { Features } from "./Features";
import { GroupList } from "./GroupList";
import { OneLineForm } from "./OneLineForm";
import { createGroup, readInvite } from "./requests";
import { t } from "./sentences";

/** Lists the viewer's groups, and makes or joins another. */
export function GroupsPage() {
  const { reply: groups, reload, pending } = useGroups();
  const create = async (name: string) => navigate(groupPath(await createGroup(name)));
  const openInvite = async (pasted: string) => {
    await readInvite(pasted); // a wrong one is refused here, where it can still be mended
    navigate(invitePath(pasted.slice(pasted.lastIndexOf("#") + 1).trim()));
  };
  return (
    <Shell title={t.groups}>
      <main class="records">
        <header>
          <div>
            <h1>{t.groups}</h1>
            <p>{t.pitch}</p>
          </div>
        </header>
        <div class="group-columns">
          {!groups && pending}
          {groups && groups.length > 0 && <GroupList groups={groups} reload={reload} />}
          <div>
            <section class="card">
              <h2>{t.makeGroup}</h2>
              <OneLineForm
                label={t.groupName}
                placeholder={t.nameExample}
                submit={t.make}
                primary
                onSubmit={create}
              />
            </section>
            <section class="card">
              <h2>{t.haveInvite}</h2>
              <OneLineForm label={t.inviteLink} submit={t.open} onSubmit={openInvite} />
            </section>
          </div>
          {groups?.length === 0 && (
            <section class="card">
              <h2>{t.whatYouGet}</h2>
              <Features />
            </section>
          )}
        </div>
      </main>
    </Shell>
  );
}
