import { presentPlayer } from "../api/session";
import { useReply } from "../api/useReply";
import type { Run } from "../wire";
import { ReportButton } from "./ReportButton";

/** For a replay: the ways to report another person's run. */
export function ReportRun({ replay, run }: { replay: string; run: Run }) {
  const { reply: viewer } = useReply("viewer", presentPlayer);
  if (!viewer || run.bot || run.player.id === viewer.id) return null;
  return (
    <div class="actions">
      <ReportButton player={run.player} replay={replay} />
      <ReportButton player={run.player} />
    </div>
  );
}
