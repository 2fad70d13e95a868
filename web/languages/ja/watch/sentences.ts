import { rich } from "../../../src/text/catalogue";
import { dateAndTime } from "../../../src/text/intl";
import type * as english from "../../../src/watch/sentences";

export const t: typeof english.t = {
  liveNow: "ライブ中",
  watchOnTv: "注目のレースをTVで観る",
  morePlayers: (n) => `ほか${n}人`,

  tv: "TV",
  live: "ライブ",
  reconnecting: "再接続中…",
  stayWithRoom: "このルームを観続ける",
  onAir: "放送中",
  ratedInProgress: (n) => `レート戦が${n}件進行中`,
  replay: "リプレイ",
  replayOfRated: "レート戦のリプレイ",
  replayOfRecent: "最近のレースのリプレイ",
  racedAt: (at) => `${dateAndTime(at)}のレースを、実際の速さで再生しています。`,
  loadingReplay: "リプレイを読み込み中…",
  play: "再生",
  pause: "一時停止",
  skip: "次のレース",
  reviewRace: "レースを振り返る",
  nobodyRacing: "進行中のレースはありません",
  nobodyRacingText: "公開レースが始まると、すぐにここに映ります。次は出場してみませんか？",
  findRace: "レースを探す",
  unreachable: "サーバーに接続できません",
  keepsTrying: "自動で再接続を続けます。",

  overlayHeading: "Gridrace",
  signedOut: "この端末はログアウトされました。再読み込みしてください。",
  noSuchRoom: "ルームが見つかりません。",
  spoiler: "今日のデイリーは表示できません。",
  startingSoon: "まもなく開始",
  startsIn: (seconds) => `開始まで${seconds}秒`,
  draw: "引き分け",
  finished: "終了",
  wins: (n) => `${n}勝`,
  champion: (name, races) => rich`${name}さんが${races}番勝負を制しました`,

  overlay: {
    title: "配信用オーバーレイ",
    preview: "オーバーレイのプレビュー",
    subject: "表示する対象",
    wholeEvent: "大会全体",
    thisHeat: "この組",
    withoutKey:
      "このプレビューにはリアルタイムの盤面が映りますが、下のURLには通常の観戦者と同じ内容だけが映ります。",
    rows: "表示人数",
    theme: "テーマ",
    themes: { auto: "自動", light: "ライト", dark: "ダーク" },
    background: "背景",
    backgrounds: { clear: "透明", solid: "単色", green: "グリーン" },
    show: "表示項目",
    parts: { clock: "タイマー", boards: "盤面", score: "スコア" },
    howTo:
      "このURLを、配信ソフトにブラウザーソースとして追加してください。レースに合わせて自動で切り替わります。",
    address: "オーバーレイのURL",
  },
};
