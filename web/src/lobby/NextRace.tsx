import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { summary } from "../kinds/titles";
import { NameField } from "../players/NameField";
import type { RoomProps } from "../room/props";
import { Leave, SeatNote, WaitingForHost } from "../room/Seat";
import { everyone, isHost, leftForGood } from "../room/seats";
import { useServerKinds } from "../setup/useServerKinds";
import type { Slot } from "../text/catalogue";
import type { Player, State } from "../wire";
import { Absentees } from "./Absentees";
import { HostStart } from "./HostStart";
import { Invite } from "./Invite";
import { NameList } from "./NameList";
import { NextSettings } from "./NextSettings";
import { Organising } from "./Organising";
import { Roster } from "./Roster";
import { StandInNote } from "./StandIn";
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
      <Names sentence={t.upForRematch} players={others(everyone(state)).filter((p) => p.rematch)} />
      <Names sentence={t.joiningNext} players={others(state.waiting)} />
      {host ? (
        <HostStart room={room} state={state} label={startLabel(state)} />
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
      {state.commentated && <p class="note upcoming">{t.commentated}</p>}
      <Absentees room={room} state={state} />
      <StandInNote state={state} />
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
      {panel === "players" && host && (
        <>
          <Roster room={room} state={state} />
          <Organising room={room} state={state} />
        </>
      )}
      {panel === "invite" && <Invite code={state.code} />}
      {panel === "settings" && host && serverKinds && (
        <NextSettings room={room} state={state} serverKinds={serverKinds} />
      )}
      {me && state.you.role === "waiting" && (
        <NameField name={me.name} onRename={(name) => room.send({ type: "rename", name })} />
      )}
    </>
  );
}

function startLabel(state: State): string {
  // A ghost races on its own puzzle only, so it is no rival for the next.
  const racers = everyone(state).filter((player) => !player.ghost && !leftForGood(player));
  if (racers.length === 1) return state.settings.sprint ? t.newSprint : t.newPuzzle;
  return state.champion ? t.newSeries : t.rematch;
}

function Names({ sentence, players }: { sentence(names: Slot): ComponentChildren; players: Player[] }) {
  if (players.length === 0) return null;
  return <p class="callout">{sentence(<NameList of={players} />)}</p>;
}
