import type * as english from "../../../src/install/sentences";

export const t: typeof english.t = {
  offline: "オフラインです",
  explanation: "サーバーに接続できません。つながりしだい、自動で再開します。",
  movesAreKept: "レース中だった場合、入力は残っていますが、タイムの計測は続いています。",
  tryAgain: "再試行",
};
