import type * as english from "../../../src/text/sentences";

export const t: typeof english.t = {
  ordinal: (n) => `${n}位`,
  minutes: (n) => `${n}分`,
  seconds: (n) => `${n}秒`,
  botNames: {
    Tortoise: "カメボット",
    Badger: "アナグマボット",
    Fox: "キツネボット",
    Falcon: "ハヤブサボット",
  },
  program: (name) => `${name}（ボット）`,
  formerPlayer: "元プレイヤー",
};
