import { useId } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { linkTo } from "../browser/router";
import { joinLabels } from "../text/format";
import type { Action } from "../wire";
import { PlayerLink } from "./PlayerLink";
import { undo } from "./requests";
import { t } from "./sentences";

export function LogEntry({ action, onDone }: { action: Action; onDone(): void }) {
  const { attempt, busy, problem } = useAttempt();
  const deed = useId();
  const who = action.by ? <PlayerLink player={action.by} /> : t.operator;
  const forOperator = action.action === "appoint" || action.action === "unappoint";
  return (
    <li>
      <div>
        <p id={deed}>{t.deeds[action.action](who, <PlayerLink player={action.player} />)}</p>
        {action.from && <p class="note">{t.renamed(<bdi>{action.from}</bdi>, <bdi>{action.to}</bdi>)}</p>}
        <small>{joinLabels(t.when(action.at), action.undoes && t.anUndo, action.failed && t.failed)}</small>
        {problem}
      </div>
      {action.replay && (
        <a class="button quiet" {...linkTo(`/replay/${action.replay}`)}>
          {t.replay}
        </a>
      )}
      {action.undone && <span class="tag">{t.undone}</span>}
      {action.undoable && !forOperator && (
        <button
          type="button"
          aria-describedby={deed}
          disabled={busy}
          onClick={() => attempt(() => undo(action.id).then(onDone))}
        >
          {t.undo}
        </button>
      )}
    </li>
  );
}
