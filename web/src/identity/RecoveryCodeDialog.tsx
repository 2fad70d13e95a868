import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { Identity } from "../wire";
import { t } from "./sentences";

/** A new code, to be copied or saved. Nothing can show it again. */
export function RecoveryCodeDialog(props: { player: Identity; code: string; onClose(): void }) {
  const { player, code } = props;
  const file = t.codeFile(player.name, code, `${location.origin}/sign-in`);
  return (
    <Dialog title={t.yourCode} onClose={props.onClose} deliberate>
      <code class="recovery-code" translate={false}>
        {code}
      </code>
      <p class="note">
        {t.shownOnce((words) => (
          <b>{words}</b>
        ))}
      </p>
      <div class="row even">
        <CopyButton class="" label={t.copy} text={code} />
        <a
          class="button"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
          download="gridrace-recovery-code.txt"
        >
          <Icon name="download" />
          {t.saveFile}
        </a>
      </div>
    </Dialog>
  );
}
