import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { joinLabels } from "../text/format";
import { useConfirm } from "../ui/useConfirm";
import type { Access, Identity, Passkey } from "../wire";
import { Item } from "./Item";
import { addPasskey, passkeyObstacle, removePasskey } from "./passkeys";
import { RecoveryCodeDialog } from "./RecoveryCodeDialog";
import { hasCredentials, makeRecoveryCode, removeRecoveryCode } from "./requests";
import { t } from "./sentences";

/** A player's passkeys and recovery code. */
export function Credentials(props: { player: Identity; access: Access; onChanged(): void }) {
  const { player, access } = props;
  const { passkeys, maxPasskeys, codeMadeAt } = access;
  const { busy, attempt, problem } = useAttempt();
  const { confirm, dialog } = useConfirm();
  const [newCode, setNewCode] = useState<string>();
  // A second press would revoke the code that the first is about to show.
  const change = (work: () => Promise<void>) => busy || attempt(() => work().then(props.onChanged));
  const makeCode = () => change(() => makeRecoveryCode(player).then(setNewCode));
  const isLast = passkeys.length + (codeMadeAt ? 1 : 0) === 1;
  const askToRemove = (title: string, text: string, work: () => Promise<void>) =>
    confirm({ title, text: isLast ? t.lastWayIn : text, yes: t.remove, onYes: () => change(work) });
  const askToReplace = () =>
    confirm({ title: t.replaceCode, text: t.replaceCodeText, yes: t.replace, onYes: makeCode });
  const obstacle = passkeys.length >= maxPasskeys ? t.passkeyLimit(maxPasskeys) : passkeyObstacle();

  return (
    <section class="card" aria-label={t.keep}>
      <h2>{t.keep}</h2>
      <p class="note" role="status">
        {hasCredentials(access) ? t.protected : t.unprotected}
      </p>
      <ul>
        {passkeys.map((passkey) => (
          <PasskeyItem
            key={passkey.id}
            passkey={passkey}
            onRemove={() =>
              askToRemove(t.removePasskey, t.removePasskeyText, () => removePasskey(player, passkey.id))
            }
          />
        ))}
        <Item picture="key" title={t.passkey} detail={obstacle ?? t.passkeyHelp}>
          {!obstacle && (
            <button type="button" onClick={() => change(() => addPasskey(player))}>
              {t.addPasskey}
            </button>
          )}
        </Item>
        <Item
          picture="paper"
          title={t.recoveryCode}
          detail={codeMadeAt ? t.codeMade(codeMadeAt) : t.codeHelp}
          active={!!codeMadeAt}
        >
          <button
            type="button"
            class={codeMadeAt ? "quiet" : undefined}
            onClick={codeMadeAt ? askToReplace : makeCode}
          >
            {codeMadeAt ? t.replace : t.makeCode}
          </button>
          {codeMadeAt && (
            <button
              type="button"
              class="quiet"
              aria-label={t.removeNamed(t.recoveryCode)}
              onClick={() => askToRemove(t.removeCode, t.removeCodeText, () => removeRecoveryCode(player))}
            >
              {t.remove}
            </button>
          )}
        </Item>
      </ul>
      {problem}
      {dialog}
      {newCode && <RecoveryCodeDialog player={player} code={newCode} onClose={() => setNewCode(undefined)} />}
    </section>
  );
}

function PasskeyItem({ passkey, onRemove }: { passkey: Passkey; onRemove(): void }) {
  const { agent, addedAt, usedAt } = passkey;
  const title = t.passkeyFrom(t.agent(agent));
  return (
    <Item
      picture="key"
      title={title}
      detail={joinLabels(t.added(addedAt), !!usedAt && t.lastUsed(usedAt))}
      active
    >
      <button type="button" class="quiet" aria-label={t.removeNamed(title)} onClick={onRemove}>
        {t.remove}
      </button>
    </Item>
  );
}
