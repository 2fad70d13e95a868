import type * as english from "../../../src/people/sentences";
import { rich } from "../../../src/text/catalogue";
import { date } from "../../../src/text/intl";

const notMerged =
  "2人のデータは統合されません。今のプレイヤーにパスキー、復旧コード、別の端末のどれもなければ、元には戻せません。";

export const t: typeof english.t = {
  profile: "プロフィール",
  yourGroups: "参加中のグループ",
  ownProfile: "自分のプロフィールです。プライベート戦は、ほかの人には見えません。",
  otherProfile: "プレイヤーのプロフィール",
  noSuchPlayer: "プレイヤーが見つかりません",
  noSuchPlayerText: "リンクが間違っているか、本人がデータを削除しました。",

  streaks: "デイリーの連続記録",
  noStreaks: "まだデイリーを解いていません。",
  dailiesSolved: (n) => `${n}問正解`,
  bestStreak: (days) => `最長記録 ${days}`,
  bestTimes: "ベストタイム",
  noBestTimes: "まだありません。初めて見る問題をヒントなしで解くと記録されます。",
  pastRaces: "レース履歴",
  noRaces: "レースの記録はまだありません。",
  openRace: "レースを選ぶと、リプレイと振り返りを見られます。",
  showAll: (races) => `全${races}件を表示`,
  showFewer: "折りたたむ",
  importedPuzzle: (puzzle) => `${puzzle} 持ち込み`,
  gaveUp: "ギブアップ",
  unfinished: "未完成",
  stillPlaying: "プレイ中",
  forfeited: "切断負け",
  draw: "引き分け",
  outlasted: "未完成で勝ち",
  voided: "無効",
  placeOf: (place, racers) => `${racers}人中${place}位`,
  date: (at) => date(at),

  noRating: (link) => rich`${link("レート")}はまだありません。クイック対戦で人と対戦すると付きます。`,
  ratingOf: (puzzle) => `${puzzle}のレート`,
  rating: "レート",
  provisionalRating: "暫定レート",
  matches: "対戦数",
  chartTick: (at, style) => date(at, style),
  chart: (first, last, lowest, highest) =>
    `レートの推移。${date(first.at)}の${first.rating}から、${date(last.at)}の${last.rating}まで。最低${lowest}、最高${highest}。`,

  ratings: "レート",
  ratingsOf: (puzzle) => `${puzzle}のレート`,
  ratingsText: "対人のクイック対戦で変動します。",
  puzzles: "パズル",
  yourPlace: "自分の順位",
  yourRating: "自分のレート",
  rankOf: (total) => `順位（${total}人中）`,
  youAreUnrated: "このパズルのレートはまだありません。1回対戦すると付きます。",
  findRival: "相手を探す",
  ratingMethod: (link) =>
    rich`レートは1500から始まり、Glicko-2方式で変動します。ボット戦とプライベート戦は対象外です。推移は${link("プロフィール")}で見られます。`,
  provisional: "暫定",
  yourProvisionalRating: "自分のレート（暫定）",
  provisionalHelp: "最近の対戦が少ない間は暫定レートとなり、順位は確定レートの人より下になります。",
  nobodyRated: "レートのある人はまだいません。",

  identity: "プレイヤー情報",
  changesAreFor: (name) => rich`ここでの変更は「${name}」に適用されます。`,
  downloadData: "データをダウンロード",
  copyProfileLink: "プロフィールのリンクをコピー",
  deleteData: "データを削除",
  deleteQuestion: "データを完全に削除しますか？",
  whoIsDeleted: (name) => rich`プレイヤー「${name}」を削除します。`,
  confirmDelete: "削除",
  cancelDelete: "削除しない",
  whatGoes: (bold) =>
    rich`${bold("消えるもの：")}名前、レート、連続記録、ベストタイム、レース履歴、ランキングの順位、パスキー、復旧コード（すべての端末で）と、このブラウザーに保存された入力。`,
  whatStays: (bold) =>
    rich`${bold("残るもの：")}リプレイの手順（「元プレイヤー」と表示）と、このブラウザーの設定。参加したルームには、最後の利用から1日後に期限切れになるまで、名前が表示されます。`,
  deleted: "データを削除しました",
  deletedText: "次に遊ぶときは、新しいゲストとして始まります。",

  useElsewhere: "別の端末で使う",
  oneTimeLink: "ワンタイムリンク",
  transferHelp: (timeLeft) =>
    rich`別の端末でこのリンクを開いてください。${timeLeft}以内に1回だけ使えます。他人には教えないでください。開いた人は、本人としてプレイしたり、データを削除したりできます。`,
  transferExpired: "このリンクは期限切れです。閉じてから作り直してください。",

  useThisDevice: "この端末で使う",
  claimQuestion: "別の端末のプレイヤーに切り替えますか？",
  claimText:
    "そのプレイヤーの名前、レート、連続記録を、このブラウザーに引き継ぎます。自分で作ったリンクの場合にだけ、続けてください。",
  replacesGuest: `今のプレイヤー（ゲスト）と入れ替わります。${notMerged}`,
  replacesPlayer: (name, races) =>
    races === 0
      ? rich`今のプレイヤー「${name}」と入れ替わります。失われるレース記録はありません。`
      : rich`今のプレイヤー「${name}」（レース記録${races}件）と入れ替わります。${notMerged}`,
  replacesAnother:
    "このブラウザーのプレイヤーが変わったため、何も変更していません。誰と入れ替わるかを、もう一度確認してください。",
  cancel: "キャンセル",
  switchPlayer: "切り替える",
  linkIncomplete: "このリンクは不完全です",
  linkIncompleteText: "「#」より後ろの部分がありません。",
  linkSpent: "このリンクは使用済みか期限切れです",
  linkSpentText: "リンクは数分以内に1回だけ使えます。このブラウザーでは何も変更していません。",
  makeNewLink: (problem) => `${problem}元の端末のプロフィールで、リンクを作り直してください。`,
  seeWhoPlays: "今のプレイヤーを確認",
};
