import { useLayoutEffect, useState } from "preact/hooks";
import { Rule } from "../board/Rule";
import { Drawing } from "../board/Sheet";
import { summary } from "../kinds/titles";
import { NameField } from "../players/NameField";
import { MakingPuzzle } from "../room/MakingPuzzle";
import { FullRoom } from "../room/Notices";
import type { StartProps } from "../room/props";
import { Reactions } from "../room/Reactions";
import { Leave, SeatNote, WaitingForHost } from "../room/Seat";
import { isHost } from "../room/seats";
import { MoreOptions } from "../setup/MoreOptions";
import { takePractice } from "../setup/practice";
import { SettingsForm } from "../setup/SettingsForm";
import { hintRule, terms } from "../setup/terms";
import { useServerKinds } from "../setup/useServerKinds";
import type { State } from "../wire";
import { Absentees } from "./Absentees";
import { HostStart } from "./HostStart";
import { Invite } from "./Invite";
import { Organising } from "./Organising";
import { Roster } from "./Roster";
import { StandInNote } from "./StandIn";
import { t } from "./sentences";

export function Lobby({ room, state, kind }: StartProps) {
  const serverKinds = useServerKinds();
  const { me } = room;
  const host = isHost(state);
  const ownName = state.you.role === "organiser" ? state.organiser?.name : me?.name;
  const ghost = state.players.find((player) => player.ghost);
  const [practice] = useState(() => takePractice(state.code));
  useLayoutEffect(() => {
    if (practice) room.start();
  }, [practice, room]);
  if (practice && room.starting)
    return (
      <p class="note preparing">
        <MakingPuzzle />
      </p>
    );
  if (state.you.role === "queued") return <FullRoom room={room} seats={state.players.length} />;
  return (
    <main class="lobby">
      <section class="card invite">
        <h1>{heading(state)}</h1>
        <Invite code={state.code} />
      </section>

      <section class="card roster">
        <h2>
          {t.players} <small>{state.players.length}</small>
        </h2>
        <Roster room={room} state={state} />
        <Absentees room={room} state={state} />
        <StandInNote state={state} />
        <Reactions room={room} state={state} />
        {ownName && <NameField name={ownName} onRename={(name) => room.send({ type: "rename", name })} />}
      </section>

      <section class="card next-race">
        <h2>{summary(state.settings, state.imported)}</h2>
        {state.settings.sprint && <p class="callout">{t.sprintRules}</p>}
        {ghost && <p class="callout">{t.firstRaceGhost(<bdi>{ghost.name}</bdi>)}</p>}
        {state.imported && !ghost && <p class="callout">{t.firstRaceImported}</p>}
        {host && (state.imported || ghost) ? (
          <MoreOptions open settings={state.settings} onChange={(s) => room.configure(s)} />
        ) : host && serverKinds ? (
          <SettingsForm
            serverKinds={serverKinds}
            settings={state.settings}
            onChange={(s) => room.configure(s)}
          />
        ) : (
          !state.imported && <Drawing kind={kind} {...kind.sample} />
        )}
        <Organising room={room} state={state} />
        <p class="note">
          {terms(state.settings)}
          <br />
          {hintRule(state)}
          {state.commentated && <> {t.commentated}</>}
        </p>
        <p class="note">
          {kind.goal}{" "}
          <a href={`/learn/${kind.name}`} target="_blank" rel="noopener">
            {t.howToPlay}
          </a>
        </p>
        <Rule kind={kind} />
      </section>

      <div class="go">
        {host ? (
          <HostStart room={room} state={state} label={t.start} />
        ) : me ? (
          <WaitingForHost state={state} />
        ) : (
          <SeatNote room={room} state={state} openSeats />
        )}
        <Leave room={room} />
      </div>
    </main>
  );
}

function heading({ you, players }: State): string {
  if (you.role === "watcher") return t.startsSoon;
  if (you.role === "organiser") return t.inviteRacers;
  return players.some((player) => player.ghost) ? t.raceGhost : t.inviteRivals;
}
