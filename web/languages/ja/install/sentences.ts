import type * as english from "../../../src/install/sentences";

export const t: typeof english.t = {
  offline: "オフラインです",
  explanation: "Gridraceのサーバーに接続できません。つながり次第、自動で再開します。",
  movesAreKept: "レース中だった場合、指した手は保存されています。時計は動き続けています。",
  tryAgain: "再試行",
};
