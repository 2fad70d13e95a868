import type { RoomClient } from "./client";
import type { ConnectionState } from "./connection";
import { t } from "./sentences";
import type { Obstacle } from "./socket";

const labels: Partial<Record<ConnectionState, string>> = {
  connecting: t.connecting,
  online: t.connected,
  reconnecting: t.reconnecting,
};

export function describeObstacle(obstacle: Obstacle): string {
  return obstacle.kind === "refusal" ? obstacle.message : t.obstacles[obstacle.kind];
}

export function ConnectionStatus({ room }: { room: RoomClient }) {
  const { status, unsent } = room;
  const { obstacle } = room.connection;
  const headerObstacle = room.play && obstacle;
  return (
    <>
      <p
        class={headerObstacle ? "connection told" : "connection"}
        data-status={status}
        role="status"
        aria-label={t.connection}
      >
        {headerObstacle ? t.movesKept(describeObstacle(headerObstacle)) : (labels[status] ?? t.disconnected)}
        {/* A screen reader would say the whole sentence again for every move. */}
        {status === "reconnecting" && unsent > 0 && (
          <span aria-hidden={!!headerObstacle}> {t.toSend(unsent)}</span>
        )}
      </p>
      {/* A solver plays on offline, so nothing may cover their board. */}
      {status === "reconnecting" && room.state && !room.play && (
        <div class="card lost">
          <p>
            <strong>{obstacle ? describeObstacle(obstacle) : t.connectionLost}</strong> {t.catchesUp}
          </p>
          <button type="button" onClick={() => room.connection.wake()}>
            {t.tryNow}
          </button>
        </div>
      )}
    </>
  );
}
