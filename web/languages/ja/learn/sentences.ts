import type * as english from "../../../src/learn/sentences";

export const t: typeof english.t = {
  learn: "解き方",
  heading: "2分でわかる解き方",
  introduction: "どのパズルもルールは少しだけ。答えは1つで、理詰めで解けます。",
  getFaster: "もっと速く解くには",
  aboutDrills: "ドリルは、手筋を1つ使って解く短い問題です。何問か解いておくと、レースでも早く気づけます。",
  chooseDrill: "手筋を練習する",

  learnPuzzle: (puzzle) => `${puzzle}の解き方`,
  rules: "ルール",
  right: "正しい",
  wrong: "誤り",
  allowed: "OK",
  forbidden: "NG",
  tryIt: "解いてみよう",
  techniques: "手筋",
  given: "この局面で",
  suppose: "仮定すると",
  therefore: "こう決まる",
  tips: "はじめての方へのコツ",
  practise: (puzzle) => `${puzzle}を練習`,
  allPuzzles: "パズルの一覧",

  controls: "操作方法",
  pointer: { touch: "タッチ", mouse: "マウス" },
  keyboard: "キーボード",
  sharedControls: [
    ["マスを選ぶ", "", "矢印"],
    ["戻す、進む", "各ボタン", "Ctrl+Z、Ctrl+Y"],
    ["判定、レース中のヒント", "各ボタン", "C、H"],
    ["試しに進める", "「仮置き」のあと「確定」か「破棄」", "TのあとTかQ"],
    ["モードの切り替え", "盤面の下のスイッチ", "M"],
  ],
};
