import { pluralsOf } from "./plural";

const ordinalForm = pluralsOf("en", "ordinal");

export const t = {
  ordinal: (n: number) => ordinalForm(n, { one: `${n}st`, two: `${n}nd`, few: `${n}rd`, other: `${n}th` }),
  minutes: (n: number) => `${n} min`,
  seconds: (n: number | string) => `${n} s`,
  /** By the server's names for them. */
  botNames: { Tortoise: "Tortoise Bot", Badger: "Badger Bot", Fox: "Fox Bot", Falcon: "Falcon Bot" },
  /** The name of a player who has declared that they are a bot. */
  program: (name: string) => `${name} (bot)`,
  formerPlayer: "Former player",
};
