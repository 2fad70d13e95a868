import { useRef } from "preact/hooks";
import { Absence } from "../players/Absence";
import { Name, nameOf } from "../players/Name";
import { NameTag } from "../players/NameTag";
import { PlayerName } from "../players/PlayerName";
import type { RoomProps } from "../room/props";
import { isHost, seated } from "../room/seats";
import { isScripted } from "../text/programs";
import { Icon } from "../ui/Icon";
import { useConfirm } from "../ui/useConfirm";
import type { Player } from "../wire";
import { hostStandsIn } from "./StandIn";
import { t } from "./sentences";

/** Who is seated. The host can remove players, hand the role over, and between races add bots. */
export function Roster({ room, state }: RoomProps) {
  const { confirm, dialog } = useConfirm();
  const list = useRef<HTMLUListElement>(null);
  const players = seated(state);
  const { organiser } = state;
  const you = room.me?.id;
  const host = isHost(state);
  const send = (type: "remove" | "host", player: Player) => {
    room.send({ type, player: player.id });
    list.current?.focus(); // the button is about to go
  };
  const remove = (player: Player) => {
    if (isScripted(player)) return send("remove", player);
    confirm({
      title: t.removeQuestion,
      text: t.removeWarning(<Name of={player} />),
      yes: t.remove,
      no: t.keep,
      onYes: () => send("remove", player),
    });
  };
  const makeHost = (player: Player) =>
    confirm({
      title: t.makeHostQuestion,
      text: t.makeHostWarning(<Name of={player} />),
      yes: t.makeHost,
      no: t.stayHost,
      onYes: () => send("host", player),
    });
  const managed = (player: Player) => host && player.id !== you && !player.ghost;
  // A node that names no owner is of the first release, which cannot hand the role over.
  const mayHost = (player: Player) => !!state.owner && !player.bot && !player.away;
  return (
    <>
      <ul ref={list} class="seats" aria-label={t.players} tabIndex={players.length > 6 ? 0 : -1}>
        {organiser && (
          <li class={host ? "mine" : organiser.away ? "idle" : undefined}>
            <span class="who">
              <bdi>{organiser.name}</bdi>
              <NameTag of={organiser} />
            </span>
            <span class="tag">{t.hostNotRacing}</span>
          </li>
        )}
        {players.map((player) => (
          <li key={player.id} class={player.id === you ? "mine" : player.away ? "idle" : undefined}>
            <PlayerName player={player} you={you} link="new-tab">
              <Absence of={player} />
            </PlayerName>
            {player.id === state.host && <span class="tag">{hostStandsIn(state) ? t.standIn : t.host}</span>}
            {managed(player) && mayHost(player) && (
              <button
                type="button"
                class="quiet"
                aria-label={t.makeHostNamed(nameOf(player))}
                title={t.makeHost}
                onClick={() => makeHost(player)}
              >
                <Icon name="crown" />
              </button>
            )}
            {managed(player) && player.id !== state.owner && (
              <button
                type="button"
                class="quiet"
                aria-label={t.removeNamed(nameOf(player))}
                title={t.remove}
                onClick={() => remove(player)}
              >
                <Icon name="cross" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {organiser && players.length === 0 && <p class="note">{t.nobodyYet}</p>}
      {host && state.phase !== "racing" && !state.settings.sprint && (
        <fieldset class="bots">
          <legend>{t.addBot}</legend>
          <div class="row even">
            {t.bots.map(({ name, pace }, i) => (
              <button key={name} type="button" onClick={() => room.send({ type: "bot", strength: i + 1 })}>
                {name} <small>{pace}</small>
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {dialog}
    </>
  );
}
