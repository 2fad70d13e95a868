import type * as english from "../../../src/match/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  quickMatch: "クイック対戦",
  looking: "対戦相手を探しています",
  terms: (puzzle) => `${puzzle}。人との対戦はレート戦、ボットとの対戦はレート対象外です。`,
  findRival: "相手を探す",
  cancel: "キャンセル",
  botIn: (seconds) => `${seconds}秒たつとボットが相手をします`,
  callingBot: "ボットを呼んでいます…",

  against: "対",
  waitingForPlayers: (players) =>
    `${players === 2 ? "2人" : "全員"}がそろうのを待っています。10秒たつとボットが入ります。`,

  opponentsLeft: (n) => (n === 1 ? "相手が退出しました。" : "相手が全員退出しました。"),
  awaitingOpponents: (n) => (n === 1 ? "相手も申し込むと始まります。" : "相手全員が申し込むと始まります。"),
  isAway: (name) => rich`${name}さんは離席中で、戻らないかもしれません。`,
  askedWhileAway: (name) => rich`${name}さんは離席中です。戻って申し込んだ場合にだけ、再戦が始まります。`,
  quotaLast: "この相手との今日のレート戦はこれで最後です。再戦はレート対象外になります。",
  quotaSpent: "この相手との今日のレート戦は上限に達したため、レート対象外です。",
  decidedForYou: "結果は確定しました。相手はまだ解いていますが、待つ必要はありません。",
  decided: "結果は確定しました。もう1人はまだ解いています。",
  wantsRematch: (name) => rich`${name}さんが再戦を希望しています。`,
  rematch: "再戦",
  asked: "申し込み済み",
  newOpponent: "別の相手と対戦",
  playYourself: "自分も対戦する",
};
