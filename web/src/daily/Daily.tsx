import { identify } from "../api/session";
import { useReply } from "../api/useReply";
import { useSearchParam } from "../browser/router";
import { MissingPage } from "../site/Notices";
import { Shell } from "../site/Shell";
import { Series } from "./Series";
import { t } from "./sentences";
import { Today } from "./Today";
import { useDailies } from "./useDailies";

export function Daily({ path }: { path: string }) {
  const [, , id, ...rest] = path.split("/");
  const { day, pending } = useDailies(id);
  // Play is meant for the player whose standing these pages show.
  useReply("player", identify);
  const asked = useSearchParam("number");
  if (!id) return <Today day={day} pending={pending} />;
  if (!day)
    return (
      <Shell title={t.daily}>
        <main class="records">{pending}</main>
      </Shell>
    );
  const daily = day.dailies.find((series) => series.id === id);
  const number = Number(asked ?? day.number);
  if (!daily || rest.length > 0 || !Number.isInteger(number) || number < 1 || number > day.number)
    return <MissingPage title={t.noSuchDaily} />;
  return <Series key={id} day={day} daily={daily} number={number} />;
}
