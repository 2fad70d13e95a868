import type * as english from "../../../src/heat/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  round: (number) => `第${number}ラウンド`,
  heatOf: (heat, heats) => `第${heat}組（全${heats}組）`,
  startsSoon: "まもなくラウンドが始まります。",

  rivals: "このラウンドの順位",
  rankOf: (rank, racers) => `${racers}人中${rank}位`,
  acrossHeats: (rank) => rich`全体で${rank}`,
  rankSoFar: (rank, racers) => `${racers}人中、暫定${rank}位`,
  youCame: (place, racers) => `${racers}人中${place}位でした`,
  heatOver: "ラウンド終了",
  byTieBreak: "タイブレークで決着",
  voidHeadline: "ラウンドは無効です",
  solved: "正解！",

  waitsForAll: "全員が終えるか、時間切れになるか、主催者が終了するまでラウンドは続きます。",
  waitsUntimed: "全員が終えるか、主催者が終了するまでラウンドは続きます。",
  solvedOf: (solved, racers) => `${racers}人中${solved}人が正解しています。`,
  thisHeatOnly: "これは組の中での順位です。得点は、すべての組を通した順位で決まります。",
  points: (n) => `${n}点を獲得しました。`,
  overall: (rank, entrants) => `総合順位は${entrants}人中${rank}位です。`,
  voided: "主催者がこのラウンドを無効にしたため、成績には入りません。",
  fate: {
    through: "勝ち上がりました。",
    out: "決勝トーナメント敗退です。",
    champion: "優勝です！",
    runnerUp: "準優勝です。",
  },
  toStandings: "順位表を見る",
  returningIn: (seconds) => `${seconds}秒後に順位表に戻ります。`,
  stayHere: "ここに残る",

  otherHeat: "ネタバレ防止中",
  otherHeatText: "この組の問題は、今解いている問題と同じです。自分のレースを終えると観戦できます。",
  findOwnRace: "自分のレースへ",

  event: "大会",
  backToEvent: "大会の順位表に戻る",
  yourEvent: "参加中の大会",
  roundHasBegun: (event) => rich`「${event}」のラウンドが始まりました。`,
  takeSeat: "出場する",
  dismiss: "閉じる",
};
