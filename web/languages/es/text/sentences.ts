import type * as english from "../../../src/text/sentences";

export const t: typeof english.t = {
  ordinal: (n) => `${n}.º`,
  minutes: (n) => `${n} min`,
  seconds: (n) => `${n} s`,
  botNames: { Tortoise: "Bot Tortuga", Badger: "Bot Tejón", Fox: "Bot Zorro", Falcon: "Bot Halcón" },
  program: (name) => `${name} (bot)`,
  formerPlayer: "Perfil eliminado",
};
