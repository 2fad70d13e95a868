import { useState } from "preact/hooks";
import { rename } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { NameField } from "../players/NameField";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { useConfirm } from "../ui/useConfirm";
import type { Identity } from "../wire";
import { deletePlayer, downloadData, offerTransfer } from "./requests";
import { t } from "./sentences";
import { type Offer, TransferDialog } from "./TransferDialog";

const bold = (words: string) => <b>{words}</b>;

/** What a player can do with their own identity. */
export function Account(props: { player: Identity; onRenamed(): void; onDeleted(): void }) {
  const { player } = props;
  const name = <bdi>{player.name}</bdi>;
  const { attempt, problem } = useAttempt();
  const [offer, setOffer] = useState<Offer>();
  const { confirm, dialog } = useConfirm();
  const transfer = async () => {
    const { secret, expiresInMs = 0 } = await offerTransfer(player);
    setOffer({ link: `${location.origin}/claim#${secret}`, expiresAt: performance.now() + expiresInMs });
  };
  const askToDelete = () =>
    confirm({
      title: t.deleteQuestion,
      text: (
        <>
          <span class="clause acting-for">{t.whoIsDeleted(name)}</span>{" "}
          <span class="clause">{t.whatGoes(bold)}</span> <span class="clause">{t.whatStays(bold)}</span>
        </>
      ),
      yes: t.confirmDelete,
      no: t.cancelDelete,
      onYes: () => attempt(() => deletePlayer(player).then(props.onDeleted)),
    });
  return (
    <section class="card" aria-label={t.identity}>
      <h2>{t.identity}</h2>
      <p class="acting-for">{t.changesAreFor(name)}</p>
      <NameField
        name={player.name}
        onRename={(text) => attempt(() => rename(player, text).then(props.onRenamed))}
      />
      {problem}
      <button type="button" onClick={() => attempt(transfer)}>
        {t.useElsewhere}
      </button>
      <div class="actions even">
        <CopyButton class="quiet" label={t.copyProfileLink} text={`${location.origin}/p/${player.id}`} />
        <button type="button" class="quiet" onClick={() => attempt(() => downloadData(player))}>
          <Icon name="download" />
          {t.downloadData}
        </button>
        <button type="button" class="quiet" onClick={askToDelete}>
          {t.deleteData}
        </button>
      </div>
      {offer && <TransferDialog {...offer} onClose={() => setOffer(undefined)} />}
      {dialog}
    </section>
  );
}
