import { followedEvent } from "../heat/followed";
import { parseAddress } from "../room/address";
import { useLastRoom } from "../room/lastRoom";
import { OnDemand } from "../site/OnDemand";

const eventCall = async () => (await import("../heat/EventCall")).EventCall;
const summons = async () => (await import("../room/SummonsBanner")).SummonsBanner;

/** A room that the player has gone from can call them on any page, but for a stream's overlay. */
export function CallsFromRoom({ path }: { path: string }) {
  const address = path.startsWith("/r/") ? parseAddress(path) : undefined;
  const left = useLastRoom(address?.code);
  if (!left || new URLSearchParams(location.search).has("overlay")) return null;
  return (
    <OnDemand load={summons} failed={null}>
      {(Banner) => <Banner key={left.code} room={left} />}
    </OnDemand>
  );
}

/** An event takes its entrant to their seat from any page, but for those that an audience may be watching. */
export function CallsFromEvent({ path }: { path: string }) {
  const code = followedEvent();
  const shownToOthers = path.endsWith("/screen") || new URLSearchParams(location.search).has("overlay");
  if (!code || shownToOthers) return null;
  return (
    <OnDemand load={eventCall} failed={null}>
      {(Call) => <Call key={code} code={code} path={path} />}
    </OnDemand>
  );
}
