import type * as english from "../../../src/home/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  heading: (emphasis) => rich`同じ問題で、${emphasis("早解き勝負。")}`,
  pitch: "できたてのロジックパズルで、友だちや世界の誰かと対戦。登録は不要です。",
  practise: "ひとりで練習",
  learn: "ルールを見る",
  sprint: "スプリント",
  sprintText: (kind) => `${kind}を3分間で何問解ける？`,
  sprintAlone: "ひとりで挑戦",
  sprintWithFriends: "友だちと挑戦",
  quickMatch: "クイック対戦",
  quickMatchText: "10秒以内に、人かボットと対戦できます",

  yourRaces: (_n) => "途中のレース",
  room: (code) => `ルーム ${code}`,
  eventRound: (round) => `大会の第${round}ラウンド`,
  untimed: "時間無制限",
  minutesLeft: (n) => (n === 0 ? "残り1分未満" : `残り${n}分`),
  resume: "再開",

  newRace: "新しいレース",
  raceFriends: "友だちと対戦",
  reachingServer: "サーバーに接続中…",
  createRoom: "ルームを作る",
  importPuzzle: "問題を持ち込む",
  generatePuzzle: "新しい問題で対戦する",
  checkingPuzzle: "問題を確認中…",

  haveCode: "コードで参加",
  typeCode: "コードを入力",
  typeCodeHelp: "会場のスクリーンか、招待メッセージに載っています。",
  codeOrLink: "コードかリンク",
  join: "参加",
  badCode: "6文字のルームコードか8文字の大会コードを入力するか、リンクを貼り付けてください。",
  makeGroup: (link) => rich`${link("グループを作る")}と、仲間とデイリーの順位を競えます。`,
  runEvent: (link) => rich`クラスやサークル、配信で${link("大会を開く")}こともできます。`,
};
