import type * as english from "../../../src/replay/sentences";
import { rich, type Slot } from "../../../src/text/catalogue";
import { date } from "../../../src/text/intl";
import { techniqueSentences } from "../training/technique-sentences";

/** The solver's identifiers are English words, so a review names a technique by its drill's title. */
const techniques: Record<string, { title: string }> = {
  ...techniqueSentences.shikaku,
  ...techniqueSentences.heyawake,
};

const runner = (name: Slot, ghost: boolean) => (ghost ? rich`${name}さんのゴースト` : rich`${name}さん`);

export const t: typeof english.t = {
  replay: "リプレイ",
  challenge: "挑戦状",
  loading: "読み込み中…",
  unknownKind: "このページはサーバーより古いため、この種類のパズルを表示できません。再読み込みしてください。",
  nobodyRaced: "出場者なし",
  nobodyRacedText: "問題が表示される前に、全員が退出しました。",
  noSuchGhost: "ゴーストが見つかりません",
  noSuchGhostText:
    "このリンクには、解き切った記録がありません。リンクをもう一度もらうか、リプレイをご覧ください（問題が表示されます）。",
  watchReplay: "リプレイを見る",
  noSuchReplay: "リプレイが見つかりません",
  noSuchReplayText:
    "レースが進行中なら、終了後に見られます。そうでなければ、リンクが途中で切れているか、期限切れです。",
  spoiler: "ネタバレ防止中",
  spoilerText:
    "これは今日または今週の問題です。自分の挑戦を終えるか、日本時間の午前9時（0:00 UTC）にその日・その週が終わると見られます。",
  playDaily: "今日のデイリーを解く",
  notLoaded: "リプレイを読み込めませんでした",
  tryAgain: "再試行",

  nobodySolved: "正解者なし",
  notSolved: "未完成",
  draw: "引き分け",
  outlasted: (name) => rich`最後まで残った${name}さんの勝ち`,
  sprint: {
    won: (name, score) => rich`${name}さんが${score}問で勝利`,
    solvedAlone: (name, score) => rich`${name}さんが${score}問正解`,
    nobodyScored: "正解なし",
    solvedCount: (score) => `${score}問正解`,
    splits: "1問ごとのタイム",
    puzzle: (number) => `第${number}問`,
  },
  deadHeat: "同着",
  won: (name, ghost) => rich`${runner(name, ghost)}の勝ち`,
  solvedAlone: (name, ghost) => rich`${runner(name, ghost)}が正解`,
  ghostRace: "ゴースト戦",
  voided: "無効",
  untimed: "時間無制限",
  imported: "持ち込み",
  date: (at) => date(at),
  copyLink: "URLをコピー",
  boards: "盤面",
  remarks: "解説",
  chooseFinding: "ミスや長考を選ぶと、そのとき決まった手を見られます。",
  showAll: "すべて表示",
  enlarge: "拡大",
  result: "結果",
  chooseRun: "結果：振り返る記録を選択",
  bot: "ボット",
  ghost: "ゴースト",
  solved: "正解",
  forfeited: "切断負け",
  gaveUp: "ギブアップ",
  unfinished: (progress) => `未完成 ${progress}`,

  play: "再生",
  pause: "一時停止",
  previousMove: "前の手",
  nextMove: "次の手",
  keys: { Space: "Space", ArrowLeft: "←", ArrowRight: "→" },
  withKey: (label, key) => `${label}（${key}）`,
  speed: "再生速度",
  raceTime: "経過時間",
  moveOf: (move, moves) => `${move}/${moves}手`,
  position: "再生位置",
  positionValue: (time, length, move) => `${length}のうち${time}。${move}`,

  graph: (runs) => `進み具合の推移。${runs.map(([name, result]) => `${name}：${result}`).join("、")}。`,
  graphMark: (name, finding) => `${name}：${finding}`,
  legend: "グラフの凡例",
  inTrial: "仮置き",
  firstMistake: "最初のミス",
  stall: "長考",
  hintTaken: "ヒント使用",

  review: "振り返り",
  runOf: (name) => rich`${name}さんの記録`,
  moves: (n) => `${n}手`,
  noMistake: "ミスなし",
  noStall: "長考なし",
  instant: "0.1秒未満",
  findingTitle: (title) => `${title}。`,
  stalledFor: (length) => `${length}の長考`,
  stallDetail: (time, movesMade) =>
    movesMade === 0 ? `${time}から、1手目の前。` : `${time}から、${movesMade}手目のあと。`,
  mistakeCost: (length) => `最初のミスで${length}のロス`,
  mistakeMended: (move, time, mendedAt) => `${move}手目（${time}）。${mendedAt}に正しい盤面に戻りました。`,
  mistakeNeverMended: (move, time) => `${move}手目（${time}）。最後まで正しい盤面に戻りませんでした。`,
  mistakeOnBoard: "盤面にミスが残っていました。",
  noSimpleStep: "簡単に決まる手は残っていませんでした。",
  nextStep: (technique) => `次の手筋は「${techniques[technique]?.title ?? technique}」。`,
  noDeduction: "この局面の解説はありません。",

  raceGhost: "このゴーストと対戦",
  copyChallenge: "挑戦状のリンクをコピー",
  challengeHelp: "挑戦状のリンクでは、目標タイムだけが伝わり、問題は見えません。",
  canYouBeat: (name) => rich`${name}さんに勝てる？`,
  challengeTerms: "同じ問題で、当時のペースのまま1手ずつ再現するゴーストと競います。レートは変動しません。",
  withHints: (hints) => `${hints}を使用`,
  penaltyIncluded: (time) => `ゴーストは${time}で解き終え、そこにヒントの分が加算されます。`,
  learnFirst: (puzzle) => `先に${puzzle}の解き方を見る`,
};
