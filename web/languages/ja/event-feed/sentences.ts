import type * as english from "../../../src/event-feed/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  roundOf: (number, rounds) => `ラウンド${number}/${rounds}`,
  quarterFinals: "準々決勝",
  semiFinals: "準決勝",
  final: "決勝",

  bracket: "トーナメント表",
  solvedCount: (puzzles) => `${puzzles}問正解`,
  bye: "不戦勝",
  undecided: "未定",
  seed: (seed, spokenOnly) => rich`${spokenOnly("シード")}${seed}`,
  versus: "対",
  won: "勝ち",
  racingNow: "レース中",
  replay: "リプレイ",
  replayOf: (first, second) => `${first} 対 ${second}のリプレイ`,
};
