import type { ComponentChildren } from "preact";
import type { Event } from "../wire";
import { Join } from "./Join";

interface Props {
  event: Event;
  /** Where the event stands. */
  subtitle?: string;
  children?: ComponentChildren;
}

/** The top of every scene. It tells latecomers how to join, for as long as they could still race. */
export function Heading({ event, subtitle, children }: Props) {
  const roundsLeft = event.rounds.some(({ phase, stage }) => phase === "planned" && !stage);
  return (
    <header class="projector-heading">
      <div>
        <h1>
          <bdi translate={false}>{event.name}</bdi>
        </h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      {children}
      {event.phase !== "lobby" && roundsLeft && !event.entryClosed && <Join code={event.code} late />}
    </header>
  );
}
