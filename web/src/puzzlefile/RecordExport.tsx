import { useDailies } from "../daily/useDailies";
import type { Puzzle } from "../game/rules";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import type { DailyRef } from "../wire";
import { t } from "./sentences";

/** Offers a puzzle as its record, which the room form reads again. A daily is offered only after its day. */
export function RecordExport({ puzzle, daily }: { puzzle: Puzzle; daily?: DailyRef }) {
  return daily ? <PastDailyExport puzzle={puzzle} daily={daily} /> : <Buttons puzzle={puzzle} />;
}

function PastDailyExport({ puzzle, daily }: { puzzle: Puzzle; daily: DailyRef }) {
  const { day } = useDailies(daily.id);
  const isPast = day && daily.number < day.number;
  return isPast ? <Buttons puzzle={puzzle} /> : null;
}

function Buttons({ puzzle }: { puzzle: Puzzle }) {
  const record = JSON.stringify(puzzle);
  return (
    <div class="export">
      <a
        class="button quiet"
        href={`data:application/json,${encodeURIComponent(`${record}\n`)}`}
        download={`${puzzle.kind}-${puzzle.width}x${puzzle.height}.json`}
      >
        <Icon name="download" />
        {t.download}
      </a>
      <CopyButton class="quiet" label={t.copyRecord} text={record} />
    </div>
  );
}
