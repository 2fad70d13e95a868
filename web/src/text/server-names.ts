// The server names its own bots, and players who have deleted their data, the same for every reader.
// Those names are part of the protocol, so they are matched as identifiers are.
import { t } from "./sentences";

const botName = /^(\w+) Bot( \d+)?$/;
const formerPlayer = /^Former player$/;
const mayHaveSuchName = /"(\w+ Bot( \d+)?|Former player)"/;

/** Parses a message from the server, and puts the names that it made up into the page's language. */
export function parseFromServer<T>(json: string): T {
  // A reviver makes parsing several times slower, and most messages need none.
  return JSON.parse(json, mayHaveSuchName.test(json) ? translateNames : undefined);
}

/** Whatever in a message may be a player, or a replay's run. */
interface Part {
  id?: string;
  name?: unknown;
  bot?: boolean;
  ghost?: boolean;
  player?: Part;
}

function translateNames(_key: string, part: Part | null): Part | null {
  if (typeof part?.name === "string" && formerPlayer.test(part.name)) part.name = t.formerPlayer;
  // A person or a program may take a bot's name, and keeps it as they wrote it.
  if (typeof part?.id === "string" && part.id.startsWith("bot-")) translateBot(part);
  // In a replay, a bot has no id.
  if (part?.bot && !part.ghost && part.player?.id === "") translateBot(part.player);
  return part;
}

function translateBot(bot: Part): void {
  const [, animal = "", number = ""] = botName.exec(String(bot.name)) ?? [];
  if (Object.hasOwn(t.botNames, animal)) bot.name = t.botNames[animal as keyof typeof t.botNames] + number;
}
