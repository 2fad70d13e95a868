import { presentPlayer } from "../api/session";
import { useReply } from "../api/useReply";
import type { Identity, Prompts } from "../wire";
import { fetchPrompts } from "./requests";

interface Outcome {
  player?: Identity;
  prompts?: Prompts;
}

async function ask(): Promise<Outcome> {
  const player = await presentPlayer();
  return { player, prompts: await fetchPrompts(player) };
}

/** What to ask this browser's player. It is undefined while it loads, and empty if it cannot be had. */
export function usePrompts(wanted = true): Outcome | undefined {
  const { reply } = useReply(String(wanted), async () => (wanted ? ask().catch(() => ({})) : {}));
  return wanted ? reply : {};
}
