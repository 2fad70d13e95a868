import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { summary } from "../kinds/titles";
import { Name } from "../players/Name";
import { NameField } from "../players/NameField";
import { Leave, SeatNote, StartRace, WaitingForHost } from "../room/Seat";
import { isHost, type RoomProps } from "../room/seats";
import { SettingsForm } from "../setup/SettingsForm";
import { useServerKinds } from "../setup/useServerKinds";
import type { Slot } from "../text/catalogue";
import type { Player } from "../wire";
import { Invite } from "./Invite";
import { Roster } from "./Roster";
import { t } from "./sentences";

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
        sentence={t.upForRematch}
        players={others([...state.players, ...state.waiting]).filter((p) => p.rematch)}
      />
      <Names sentence={t.joiningNext} players={others(state.waiting)} />
      {host ? (
        <StartRace room={room} label={state.champion ? t.newSeries : t.rematch} />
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
          {asked ? t.rematchRequested : t.askForRematch}
        </button>
      )}
      {asked && <WaitingForHost state={state} />}
      <p class="note upcoming">{t.next(summary(state.settings))}</p>
      <div class="actions">
        {host && (
          <button type="button" class="quiet" {...toggle("settings")}>
            {t.changeSettings}
          </button>
        )}
        {host && (
          <button type="button" class="quiet" {...toggle("players")}>
            {t.players}
          </button>
        )}
        <button type="button" class="quiet" {...toggle("invite")}>
          {t.invite}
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

const namesShown = 3;

function Names({ sentence, players }: { sentence(names: Slot): ComponentChildren; players: Player[] }) {
  if (players.length === 0) return null;
  const names = players.slice(0, namesShown).map((player) => <Name key={player.id} of={player} />);
  return <p class="callout">{sentence(t.names(names, players.length - names.length))}</p>;
}
