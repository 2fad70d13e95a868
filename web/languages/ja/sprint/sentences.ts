import type * as english from "../../../src/sprint/sentences";
import { rich } from "../../../src/text/catalogue";
import { date } from "../../../src/text/intl";

export const t: typeof english.t = {
  solved: "問正解",
  puzzlesSolved: (_n) => "問正解",

  sprintOver: "スプリント終了",
  watchingLive: "ライブ観戦中",
  youStopped: "リタイアしました",
  solvedThemAll: "全問正解！",
  youWin: "勝利！",
  youTied: "同率1位！",
  youCame: (place) => `${place}位でした`,
  wins: (name) => rich`${name}さんの勝ち`,
  nobodyScored: "正解者なし",
  draw: "引き分け",
  lastAt: (time) => `最後の正解 ${time}`,
  tieBreak: "正解数が同じなら、先に到達した方が上位です。",

  newBest: "自己ベスト更新！",
  yourBest: (score) => `自己ベストは${score}問です。`,
  tooFast: "人間には速すぎるとサーバーが判定したため、自己ベストにはなりません。",

  bestSprints: "スプリントのベスト",
  solvedCount: (score) => `${score}問正解`,
  date: (at) => date(at),
};
