import { MissingPage } from "../site/Notices";
import { GroupPage } from "./GroupPage";
import { GroupsPage } from "./GroupsPage";
import { InvitePage } from "./InvitePage";

export function GroupRoutes({ path }: { path: string }) {
  const [, section, id] = path.split("/");
  if (section === "groups") return <GroupsPage />;
  if (section === "join") return <InvitePage />;
  return id ? <GroupPage key={id} id={id} /> : <MissingPage />;
}
