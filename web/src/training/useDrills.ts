import { useRef, useState } from "preact/hooks";
import { request } from "../api/request";
import { useReply } from "../api/useReply";
import type { Drill } from "../wire";
import { drillPath } from "./techniques";

/** One drill after another. The next is fetched while this one is solved, and this one stays until it has come. */
export function useDrills(kind: string, technique: string) {
  const [wanted, setWanted] = useState(0);
  const ahead = useRef<Promise<Drill | undefined>>(undefined);
  const shown = useRef<{ drill: Drill; number: number }>(undefined);
  const fetchDrill = () => request<Drill>("POST", drillPath(kind, technique));
  const { reply, error, pending } = useReply(String(wanted), async () => {
    const drill = (await ahead.current) ?? (await fetchDrill());
    ahead.current = fetchDrill().catch(() => undefined); // it is asked for again when it is needed
    return { drill, number: wanted };
  });
  if (reply || error) shown.current = reply;
  return { shown: shown.current, error, pending, next: () => reply && setWanted(wanted + 1) };
}
