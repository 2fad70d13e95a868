import { explain, hasCode } from "./errors";
import { t } from "./sentences";
import { presentPlayer } from "./session";
import { useReply } from "./useReply";

/** Why a change failed. Without an error, nothing. */
export function Problem({ error }: { error: unknown }) {
  if (!error) return null;
  if (hasCode(error, "other_player")) return <OtherPlayer error={error} />;
  return (
    <p class="problem" role="alert">
      {explain(error)}
    </p>
  );
}

/** All that the page shows belongs to the earlier player, so going on as the new one is a reload. */
function OtherPlayer({ error }: { error: unknown }) {
  const { reply: player, error: unnamed } = useReply("player", presentPlayer);
  if (!player && !unnamed) return null;
  const name = player && <bdi>{player.name}</bdi>;
  return (
    <div class="problem other-player">
      <p role="alert">{name ? t.nowPlaying(name) : explain(error)}</p>
      <button type="button" onClick={() => location.reload()}>
        <span>{name ? t.goOnAs(name) : t.reload}</span>
      </button>
    </div>
  );
}
