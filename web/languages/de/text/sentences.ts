import type * as english from "../../../src/text/sentences";

export const t: typeof english.t = {
  ordinal: (n) => `${n}.`,
  minutes: (n) => `${n} min`,
  seconds: (n) => `${n} s`,
  botNames: { Tortoise: "Bot Schildkröte", Badger: "Bot Dachs", Fox: "Bot Fuchs", Falcon: "Bot Falke" },
  program: (name) => `${name} (Bot)`,
  formerPlayer: "Gelöschtes Profil",
};
