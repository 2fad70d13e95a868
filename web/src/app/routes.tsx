import { parseEventCode } from "../event-feed/address";
import { Home } from "../home/Home";
import { JoinPage } from "../home/JoinPage";
import type { GroupsCard } from "../home/YourGroups";
import { parseAddress } from "../room/address";
import { MissingPage, MissingRoom } from "../site/Notices";
import { OnDemand } from "../site/OnDemand";
import { Shell } from "../site/Shell";
import type { OverlayOptions } from "../watch/overlayOptions";
import { t } from "./sentences";
import { withStyles } from "./withStyles";

const daily = async () => (await import("../daily/Daily")).Daily;
const drills = async () => (await withStyles(import("../training/Drills"))).Drills;
const eventOverlay = () => withStyles(import("../projector/EventOverlay"));
const events = async () => (await withStyles(import("../event/EventRoutes"))).EventRoutes;
const groupList = async () => (await withStyles(import("../groups/GroupList"))).GroupList;
const groups = async () => (await withStyles(import("../groups/GroupRoutes"))).GroupRoutes;
const learning = async () => (await withStyles(import("../learn/Learn"))).Learn;
const match = async () => (await import("../match/MatchPage")).MatchPage;
const moderation = async () => (await withStyles(import("../moderation/ModerationPage"))).ModerationPage;
const overlay = async () => (await withStyles(import("../watch/Overlay"))).Overlay;
const people = async () => (await withStyles(import("../people/People"))).People;
const privacy = async () => (await withStyles(import("../moderation/PrivacyPage"))).PrivacyPage;
const projector = async () => (await withStyles(import("../projector/Projector"))).Projector;
const replay = async () => (await withStyles(import("../replay/ReplayPage"))).ReplayPage;
export const loadRoomPage = async () => (await import("../race/RoomPage")).RoomPage;
const tv = async () => (await withStyles(import("../watch/Tv"))).Tv;
const watch = async () => (await withStyles(import("../watch/WatchPage"))).WatchPage;

/** The page at a path. All but the home page and the page for a code load on demand. */
export function route(path: string) {
  const [, section, name = ""] = path.split("/");
  const overlaid = new URLSearchParams(location.search).has("overlay");
  switch (section) {
    case "":
      return <Home groupsCard={groupsCard} />;
    case "learn":
      return <OnDemand load={learning}>{(Learn) => <Learn key={path} name={name || undefined} />}</OnDemand>;
    case "drills":
      return <OnDemand load={drills}>{(Drills) => <Drills path={path} />}</OnDemand>;
    case "match":
      return <OnDemand load={match}>{(Match) => <Match key={path} name={name} />}</OnDemand>;
    case "daily":
      return <OnDemand load={daily}>{(Daily) => <Daily path={path} />}</OnDemand>;
    case "ratings":
    case "me":
    case "p":
    case "claim":
    case "sign-in":
      return <OnDemand load={people}>{(People) => <People path={path} />}</OnDemand>;
    case "replay":
      return <OnDemand load={replay}>{(Replay) => <Replay key={path} id={name} />}</OnDemand>;
    case "moderation":
      return <OnDemand load={moderation}>{(Moderation) => <Moderation key={path} path={path} />}</OnDemand>;
    case "privacy":
      return <OnDemand load={privacy}>{(Privacy) => <Privacy />}</OnDemand>;
    case "tv":
      return <OnDemand load={tv}>{(Tv) => <Tv overlay={overlaid} />}</OnDemand>;
    case "groups":
    case "g":
    case "join":
      return <OnDemand load={groups}>{(Routes) => <Routes path={path} />}</OnDemand>;
    case "events":
      return eventsAt(path);
    case "e":
      return name ? eventAt(path, overlaid) : <JoinPage />;
    case "r":
    case "watch":
      return roomAt(path, overlaid);
    default:
      return <MissingPage />;
  }
}

const groupsCard: GroupsCard = (props) => (
  <OnDemand load={groupList} failed={null}>
    {(List) => <List {...props} />}
  </OnDemand>
);

function eventsAt(path: string) {
  return <OnDemand load={events}>{(Routes) => <Routes path={path} />}</OnDemand>;
}

function eventAt(path: string, overlaid: boolean) {
  const code = parseEventCode(path);
  if (code && overlaid)
    return (
      <OnDemand load={eventOverlay}>{({ EventOverlay }) => <EventOverlay key={code} code={code} />}</OnDemand>
    );
  if (code && path.split("/")[3] === "screen")
    return <OnDemand load={projector}>{(Projector) => <Projector key={code} code={code} />}</OnDemand>;
  return eventsAt(path);
}

function eventPreview(code: string, options: OverlayOptions) {
  return (
    <OnDemand load={eventOverlay} failed={null}>
      {({ EventOverlayContents }) => <EventOverlayContents code={code} options={options} />}
    </OnDemand>
  );
}

function roomAt(path: string, overlaid: boolean) {
  const address = parseAddress(path);
  if (!address)
    return (
      <Shell title={t.noSuchRoom}>
        <MissingRoom />
      </Shell>
    );
  if (address.watch && overlaid)
    return <OnDemand load={overlay}>{(Overlay) => <Overlay key={path} code={address.code} />}</OnDemand>;
  if (address.watch)
    return (
      <OnDemand load={watch}>
        {(Watch) => <Watch key={path} address={address} eventPreview={eventPreview} />}
      </OnDemand>
    );
  return <OnDemand load={loadRoomPage}>{(Room) => <Room key={path} address={address} />}</OnDemand>;
}
