import { useState } from "preact/hooks";
import { identify, rename } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { useReply } from "../api/useReply";
import type { Identity } from "../wire";
import { NameField } from "./NameField";

/** The viewer's name, outside any room. A newcomer becomes a guest here. */
export function OwnNameField() {
  const { reply, error, pending } = useReply("player", identify);
  const [renamed, setRenamed] = useState<Identity>();
  const { attempt, problem } = useAttempt();
  const player = renamed ?? reply;
  const onRename = (name: string) => player && attempt(async () => setRenamed(await rename(player, name)));
  if (error) return pending;
  return (
    <>
      <NameField name={player?.name} onRename={onRename} />
      {problem}
    </>
  );
}
