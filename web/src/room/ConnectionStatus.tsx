import { explain } from "../api/errors";
import type { RoomClient } from "./client";
import type { Link, Obstacle } from "./connection";
import { t } from "./sentences";

const labels: Partial<Record<Link, string>> = {
  connecting: t.connecting,
  online: t.connected,
  reconnecting: t.reconnecting,
};

export function describe(obstacle: Obstacle): string {
  return obstacle.kind === "store" ? t.cannotSave : explain(obstacle.message);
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
        aria-label={t.connection}
      >
        {told ? t.movesKept(describe(told)) : (labels[link] ?? t.disconnected)}
        {/* A screen reader would say the whole sentence again for every move. */}
        {link === "reconnecting" && unsent > 0 && <span aria-hidden={!!told}> {t.toSend(unsent)}</span>}
      </p>
      {/* A solver plays on offline, so nothing may cover their board. */}
      {link === "reconnecting" && room.state && !room.play && (
        <div class="card lost">
          <p>
            <strong>{obstacle ? describe(obstacle) : t.connectionLost}</strong> {t.catchesUp}
          </p>
          <button type="button" onClick={() => room.connection.wake()}>
            {t.tryNow}
          </button>
        </div>
      )}
    </>
  );
}
