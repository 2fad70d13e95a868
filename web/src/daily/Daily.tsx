import { useLayoutEffect, useState } from "preact/hooks";
import { MissingPage } from "../site/Notices";
import { Shell } from "../site/Shell";
import { Series } from "./Series";
import { Today } from "./Today";
import { useDailies } from "./useDailies";

/** The address's `?number=`, which the router does not follow. */
function useAskedNumber(): string | null {
  const [, follow] = useState(location.search);
  useLayoutEffect(() => {
    const read = () => follow(location.search);
    addEventListener("popstate", read);
    return () => removeEventListener("popstate", read);
  }, []);
  return new URLSearchParams(location.search).get("number");
}

export function Daily({ path }: { path: string }) {
  const { day, pending } = useDailies();
  const asked = useAskedNumber();
  const [, , id, ...rest] = path.split("/");
  if (!id) return <Today day={day} pending={pending} />;
  if (!day)
    return (
      <Shell title="Daily">
        <main class="records">{pending}</main>
      </Shell>
    );
  const daily = day.dailies.find((series) => series.id === id);
  const number = Number(asked ?? day.number);
  if (!daily || rest.length > 0 || !Number.isInteger(number) || number < 1 || number > day.number)
    return (
      <Shell title="No such daily">
        <MissingPage />
      </Shell>
    );
  return <Series key={id} day={day} daily={daily} number={number} />;
}
