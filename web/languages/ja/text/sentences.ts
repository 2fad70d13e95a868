import type * as english from "../../../src/text/sentences";

export const t: typeof english.t = {
  ordinal: (n) => `${n}位`,
  minutes: (n) => `${n}分`,
  seconds: (n) => `${n}秒`,
  botNames: {
    Tortoise: "カメボット",
    Badger: "タヌキボット",
    Fox: "キツネボット",
    Falcon: "タカボット",
  },
  program: (name) => `${name}（ボット）`,
  formerPlayer: "元プレイヤー",
};
