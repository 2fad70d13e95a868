import { useState } from "preact/hooks";
import { summary } from "../kinds/titles";
import { NameField } from "../players/NameField";
import { Leave, SeatNote, StartRace, WaitingForHost } from "../room/Seat";
import { isHost, type RoomProps } from "../room/seats";
import { SettingsForm } from "../setup/SettingsForm";
import { useServerKinds } from "../setup/useServerKinds";
import type { Player } from "../wire";
import { Invite } from "./Invite";
import { Roster } from "./Roster";

/** After a race in a private room. */
export function NextRace({ room, state }: RoomProps) {
  const serverKinds = useServerKinds();
  const [panel, setPanel] = useState<"settings" | "players" | "invite">();
  const { me } = room;
  const host = isHost(state);
  const asked = !host && me?.rematch;
  const others = (players: Player[]) => players.filter((player) => player.id !== me?.id && !player.left);
  const toggle = (name: typeof panel) => ({
    "aria-expanded": panel === name,
    onClick: () => setPanel(panel === name ? undefined : name),
  });
  return (
    <>
      <Names
        label="Up for a rematch"
        players={others([...state.players, ...state.waiting]).filter((p) => p.rematch)}
      />
      <Names label="Joining the next race" players={others(state.waiting)} />
      {host ? (
        <StartRace room={room} label={state.champion ? "New series" : "Rematch"} />
      ) : (
        <SeatNote room={room} state={state} openSeats />
      )}
      {me && !host && (
        <button
          type="button"
          class="primary"
          disabled={asked}
          onClick={() => room.send({ type: "rematch", race: state.race })}
        >
          {asked ? "Rematch requested" : "Ask for a rematch"}
        </button>
      )}
      {asked && <WaitingForHost state={state} />}
      <p class="note upcoming">Next: {summary(state.settings)}</p>
      <div class="actions">
        {host && (
          <button type="button" class="quiet" {...toggle("settings")}>
            Change settings
          </button>
        )}
        {host && (
          <button type="button" class="quiet" {...toggle("players")}>
            Players
          </button>
        )}
        <button type="button" class="quiet" {...toggle("invite")}>
          Invite
        </button>
        <Leave room={room} />
      </div>
      {panel === "players" && host && <Roster room={room} state={state} />}
      {panel === "invite" && <Invite code={state.code} />}
      {panel === "settings" && host && serverKinds && (
        <SettingsForm
          serverKinds={serverKinds}
          settings={state.settings}
          onChange={(s) => room.configure(s)}
        />
      )}
      {me && state.you.role === "waiting" && (
        <NameField name={me.name} onRename={(name) => room.send({ type: "rename", name })} />
      )}
    </>
  );
}

function Names({ label, players }: { label: string; players: Player[] }) {
  if (players.length === 0) return null;
  return (
    <p class="callout">
      {label}:{" "}
      {players.slice(0, 3).map((player, i) => [i > 0 && ", ", <bdi key={player.id}>{player.name}</bdi>])}
      {players.length > 3 && ` and ${players.length - 3} more`}
    </p>
  );
}
