import { explain } from "../api/errors";
import type { RoomClient } from "./client";
import type { Link, Obstacle } from "./connection";

const labels: Partial<Record<Link, string>> = {
  connecting: "Connecting…",
  online: "Connected",
  reconnecting: "Reconnecting…",
};

export function describe(obstacle: Obstacle): string {
  return obstacle.kind === "store" ? "The server cannot save just now." : explain(obstacle.message);
}

export function ConnectionStatus({ room }: { room: RoomClient }) {
  const { link, unsent } = room;
  const { obstacle } = room.connection;
  const told = room.play && obstacle;
  return (
    <>
      <p
        class={told ? "connection told" : "connection"}
        data-link={link}
        role="status"
        aria-label="Connection"
      >
        {told ? `${describe(told)} Your moves are kept.` : (labels[link] ?? "Disconnected")}
        {/* A screen reader would say the whole sentence again for every move. */}
        {link === "reconnecting" && unsent > 0 && <span aria-hidden={!!told}> {unsent} to send</span>}
      </p>
      {/* A solver plays on offline, so nothing may cover their board. */}
      {link === "reconnecting" && room.state && !room.play && (
        <div class="card lost">
          <p>
            <strong>{obstacle ? describe(obstacle) : "Connection lost."}</strong> This page catches up by
            itself.
          </p>
          <button type="button" onClick={() => room.connection.wake()}>
            Try now
          </button>
        </div>
      )}
    </>
  );
}
