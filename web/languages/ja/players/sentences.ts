import type * as english from "../../../src/players/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  you: "自分",
  bot: "ボット",
  ghost: "ゴースト",
  ghostOf: (name) => `${name}のゴースト`,
  absence: { away: "離席中", gone: "不在", left: "退出", removed: "強制退出" },
  yourName: "名前",
  rated: (rating, spokenOnly) => rich`${spokenOnly("レート")}${rating}`,
  penalty: (seconds, spokenOnly) => rich`${spokenOnly("ヒントで")}+${seconds}秒`,
  hints: (n) => `ヒント${n}回`,
  ready: "準備完了",
  left: "退出",
  removed: "強制退出",
  forfeited: "切断負け",
  unfinished: (progress) => `未完成 ${progress}`,
  solvedCount: (puzzles) => `${puzzles}問正解`,
  gaveUp: "ギブアップ",
  onPace: (time) => `${time}ペース`,
  progress: "進み具合",

  spectators: "観戦者",
  watching: (count, word) => rich`${count}${word("人が観戦中")}`,
  boards: "盤面",
  enlargeBoard: (name) => `${name}さんの盤面を拡大`,
  brokenRules: (n) => `ルール違反${n}件`,

  rank: "順位",
  player: "プレイヤー",
  firstOf: (shown, total) => `${total}人中、上位${shown}人を表示しています。`,
};
