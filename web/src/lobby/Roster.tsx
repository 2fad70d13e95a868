import { useRef, useState } from "preact/hooks";
import { PlayerName } from "../players/PlayerName";
import { isHost, type RoomProps, seated } from "../room/seats";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import type { Player } from "../wire";

/** The server's strengths, from 1. */
const bots = [
  { name: "Tortoise", pace: "Gentle" },
  { name: "Badger", pace: "Steady" },
  { name: "Fox", pace: "Quick" },
  { name: "Falcon", pace: "Fierce" },
];

/** Who is seated. The host can remove anyone, and between races add bots. */
export function Roster({ room, state }: RoomProps) {
  const [removing, setRemoving] = useState<Player>();
  const list = useRef<HTMLUListElement>(null);
  const players = seated(state);
  const you = room.me?.id;
  const host = isHost(state);
  const remove = (player: Player) => {
    room.send({ type: "remove", player: player.id });
    list.current?.focus(); // the button is about to go
  };
  const answer = (yes: boolean) => {
    if (yes && removing) remove(removing);
    setRemoving(undefined);
  };
  return (
    <>
      <ul ref={list} class="seats" aria-label="Players" tabIndex={players.length > 6 ? 0 : -1}>
        {players.map((player) => (
          <li key={player.id} class={player.id === you ? "mine" : player.away ? "idle" : undefined}>
            <PlayerName player={player} you={you} link="aside">
              {player.away && <small>away</small>}
            </PlayerName>
            {player.id === state.host && <span class="tag">Host</span>}
            {host && player.id !== you && !player.ghost && (
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${player.name}`}
                title="Remove"
                onClick={() => (player.bot ? remove(player) : setRemoving(player))}
              >
                <Icon name="cross" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {host && state.phase !== "racing" && (
        <fieldset class="bots">
          <legend>Add a bot</legend>
          <div class="row even">
            {bots.map(({ name, pace }, i) => (
              <button key={name} type="button" onClick={() => room.send({ type: "bot", strength: i + 1 })}>
                {name} <small>{pace}</small>
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {removing && (
        <Confirm question="Remove this player?" yes="Remove" no="Keep" onAnswer={answer}>
          <bdi>{removing.name}</bdi> will be able to watch this room, but not to take a seat again.
        </Confirm>
      )}
    </>
  );
}
