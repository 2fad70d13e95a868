import type * as english from "../../../src/api/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  unreachable: "サーバーに接続できません。通信環境を確認して、もう一度お試しください。",
  noAnswer: "サーバーから応答がありません。少し待ってからお試しください。",
  serverDown: "現在、サーバーを利用できません。少し待ってからお試しください。",
  serverFault: "サーバーで問題が発生しました。少し待ってからお試しください。",
  intercepted:
    "サーバーの代わりに、ネットワーク上の別の機器が応答しました。ページを再読み込みし、求められたらログインしてください。",
  tooLarge: "テキストが長すぎて送信できません。短くしてからお試しください。",
  tooOften: "短時間のリクエストが多すぎます。1分ほど待ってからお試しください。",
  pageFault: "ページで問題が発生しました。再読み込みしてからお試しください。",
  noPlayer:
    "このブラウザーのプレイヤーを確認できません。このサイトのCookieを許可して、再読み込みしてください。",
  wrongAddress: "このURLからのプレイは許可されていません。正しいURLを運営者に確認してください。",
  damagedRoom: "このルームはデータが壊れていて開けません。新しいルームを作ってください。",
  badRecord: "この問題は壊れているか、Gridraceが対応していないものです。全体をコピーし直してください。",

  nowPlaying: (name) => rich`このブラウザーのプレイヤーが「${name}」に変わったため、何も変更していません。`,
  goOnAs: (name) => rich`「${name}」で続ける`,
  reload: "再読み込み",
  loading: "読み込み中…",
  tryAgainIn: (problem, wait) => `${problem}${wait}後にもう一度お試しください。`,
  tryAgain: "再試行",
};
