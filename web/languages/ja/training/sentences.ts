import type * as english from "../../../src/training/sentences";

export const t: typeof english.t = {
  drills: "ドリル",
  heading: "手筋をひとつずつ練習",
  introduction: "どのドリルも、それより易しい手筋では進めない局面です。1手入れたら、次へ進みます。",
  puzzles: "パズル",
  allTechniques: "手筋の一覧",
  lesson: "解き方を読む",
  drillOf: (technique) => `ドリル：${technique}`,

  anyTask: "確定するところを1つ入力してください。",
  graded: { proved: "正解！", unproved: "おしい！", wrong: "そこは違います。" },
  firstTry: "一発で見つけました。",
  found: "この手筋で決まる一手です。",
  withHint: "次はヒントなしで見つけましょう。",
  unproved: "答えとは合っていますが、この手筋では決まりません。",
  wrong: "理由は盤面の下にあります。別の手を試しましょう。",
  why: "理由：",
  whyNot: "違う理由：",
  takeBack: "戻す",
  next: "次のドリル",
  skip: "スキップ",
  solved: "正解",
  atFirstTry: "一発正解",

  times: "ベストタイムと平均",
  noTimes: "ヒントなしで解くと、ベストタイムと平均がここに表示されます。",
  best: "ベスト",
  average: "平均",
  trend: { faster: (share) => `${share}短縮`, slower: (share) => `${share}増加` },
  steady: "横ばい",
  noTrend: (solves) => `傾向まであと${solves}問`,
  recentTimes: (times) => `最近のタイム（古い順）：${times}`,
  timesExplained:
    "平均は直近5問のもので、傾向はその前の5問との比較です。ヒントを使った問題、持ち込みの問題、見たことのある問題、速すぎる記録、無効な記録は除きます。平均は本人にだけ表示されます。",
  showAll: (count) => `全${count}件を表示`,
  showFewer: "折りたたむ",

  costs: "時間がかかっている手筋",
  noCosts: "長考の記録はまだありません。何回かレースをすると表示されます。",
  stalls: (count) => `長考${count}回`,
  costsExplained: (races) =>
    `直近${races}レースから長考を上位3回ずつ取り出し、そのとき使えた手筋ごとに集計しています。選ぶとドリルで練習できます。`,
  stillReviewing: "ほかのレースも分析中…",
  allDrills: "ドリルの一覧",

  firstOfItsSort: "このサイズ・難易度で初の記録",
  newBest: (gap) => `自己ベストを${gap}更新`,
  equalsBest: "自己ベストタイ",
  fasterThanAverage: (gap) => `最近の平均より${gap}速いタイム`,
  slowerThanAverage: (gap) => `最近の平均より${gap}遅いタイム`,
  equalsAverage: "最近の平均と同じタイム",
};
