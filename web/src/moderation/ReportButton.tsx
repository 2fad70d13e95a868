import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { Identity } from "../wire";
import { sendReport } from "./requests";
import { t } from "./sentences";

const nameReasons = ["offensive", "impersonation", "personal"];
const resultReasons = ["script", "help", "collusion"];

interface Props {
  player: Identity;
  /** With a replay's id the report is of the player's result in it, and otherwise of their name. */
  replay?: string;
}

export function ReportButton(props: Props) {
  const [open, setOpen] = useState(false);
  const title = props.replay ? t.reportResult : t.reportName;
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        <Icon name="flag" />
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ReportForm {...props} />
        </Dialog>
      )}
    </>
  );
}

function ReportForm({ player, replay }: Props) {
  const { attempt, busy, problem } = useAttempt();
  const [reason, setReason] = useState("");
  const [sent, setSent] = useState(false);
  const send = (event: Event) => {
    event.preventDefault();
    void attempt(() =>
      sendReport({ player: player.id, replay, complaint: reason }).then(() => setSent(true)),
    );
  };
  if (sent)
    return (
      <p class="callout" role="status" tabIndex={-1} ref={(thanks) => thanks?.focus()}>
        {t.sent}
      </p>
    );
  return (
    <form class="report" onSubmit={send}>
      <b>
        <bdi>{player.name}</bdi>
      </b>
      <fieldset>
        <legend>{t.whatIsWrong}</legend>
        {(replay ? resultReasons : nameReasons).map((value) => (
          <label key={value}>
            <input type="radio" name="reason" required onChange={() => setReason(value)} />
            {t.reasons[value]}
          </label>
        ))}
      </fieldset>
      <p class="note">{t.reportText}</p>
      {problem}
      <button type="submit" class="primary" disabled={busy}>
        {t.send}
      </button>
    </form>
  );
}
