import { parseEventCode } from "../event-feed/address";
import { EventPage, MissingEvent } from "./EventPage";
import { EventsPage } from "./EventsPage";

/** The pages of events, but for the projector and the overlay. */
export function EventRoutes({ path }: { path: string }) {
  if (path.startsWith("/events")) return <EventsPage />;
  const code = parseEventCode(path);
  return code ? <EventPage key={code} code={code} /> : <MissingEvent />;
}
