import { useState } from "preact/hooks";
import { rename } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { NameField } from "../players/NameField";
import { Confirm } from "../ui/Confirm";
import { CopyButton } from "../ui/CopyButton";
import type { Identity } from "../wire";
import { deletePlayer, offerTransfer } from "./requests";
import { type Offer, TransferDialog } from "./TransferDialog";

/** What a player can do with their own identity. */
export function Account(props: { player: Identity; onRenamed(): void; onDeleted(): void }) {
  const { attempt, problem } = useAttempt();
  const [offer, setOffer] = useState<Offer>();
  const [asking, setAsking] = useState(false);
  const transfer = async () => {
    const { secret, expiresInMs = 0 } = await offerTransfer();
    setOffer({ link: `${location.origin}/claim#${secret}`, expiresAt: performance.now() + expiresInMs });
  };
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) void attempt(() => deletePlayer().then(props.onDeleted));
  };
  return (
    <section class="card" aria-label="Your identity">
      <h2>Your identity</h2>
      <NameField
        name={props.player.name}
        onRename={(name) => attempt(() => rename(name).then(props.onRenamed))}
      />
      {problem}
      <p class="note">
        There is no password, only this browser’s cookie. Add a second device, so that clearing one loses
        nothing.
      </p>
      <button type="button" onClick={() => attempt(transfer)}>
        Use on another device
      </button>
      <div class="row even">
        <CopyButton
          class="quiet"
          label="Copy profile link"
          text={`${location.origin}/p/${props.player.id}`}
        />
        <button type="button" class="quiet" onClick={() => setAsking(true)}>
          Delete my data
        </button>
      </div>
      {offer && <TransferDialog {...offer} onClose={() => setOffer(undefined)} />}
      {asking && (
        <Confirm question="Delete your data for good?" yes="Delete" no="Keep it" onAnswer={answer}>
          <span class="clause">
            <b>What goes:</b> your name, ratings, streaks, best times, list of races and leaderboard places,
            on every device, and the moves saved in this browser.
          </span>{" "}
          <span class="clause">
            <b>What stays:</b> your moves in replays, under “Former player”, and this browser’s settings.
            Rooms that you sat in show your name until they expire, a day after their last use.
          </span>
        </Confirm>
      )}
    </section>
  );
}
