// The server names its own bots, and players who have deleted their data, the same for every reader.
// Those names are part of the protocol, so they are matched as identifiers are.
import { t } from "./sentences";

const botName = /^(Tortoise|Badger|Fox|Falcon) Bot( \d+)?$/;
const formerPlayer = /^Former player$/;
const mayHaveSuchName = /"(\w+ Bot( \d+)?|Former player)"/;

/** Parses a message from the server, and puts the names that it made up into the page's language. */
export function parseFromServer<T>(json: string): T {
  // A reviver makes parsing several times slower, and most messages need none.
  return JSON.parse(json, mayHaveSuchName.test(json) ? translateName : undefined);
}

function translateName(this: { id?: string }, key: string, value: unknown): unknown {
  if (key !== "name" || typeof value !== "string") return value;
  if (formerPlayer.test(value)) return t.formerPlayer;
  // A person may take a bot's name, and then keeps it as they wrote it.
  const [, animal, number = ""] = (this.id?.startsWith("bot-") && botName.exec(value)) || [];
  return animal ? t.botNames[animal as keyof typeof t.botNames] + number : value;
}
