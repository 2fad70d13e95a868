import type * as english from "../../../src/modes/sentences";

export const defaultsSentences: typeof english.defaultsSentences = {
  room: (code) => `ルーム ${code}`,
  costOfGivingUp: "この問題には戻れません。",
  race: "レース",
  start: "スタート",
  startsSoon: "まもなくレースが始まります。",
  boardsHidden: "ホストの設定により、レース終了まで盤面は非表示です。",
};

export const privateRoomSentences: typeof english.privateRoomSentences = {
  bestOf: (races) => `${races}番勝負`,
  costOfGivingUp: "この問題には戻れませんが、次のレースには参加できます。",
  privateRace: "プライベート戦",
  raceOf: (racers) => `${racers}人のレース`,
  practice: "練習",
};

export const matchSentences: typeof english.matchSentences = {
  rated: "レート戦",
  unrated: "レート対象外",
  costOfGivingUp: "この問題には戻れませんが、次のレースには参加できます。",
  ratedMatch: "レート戦",
  unratedMatch: "レート対象外の対戦",
  quickMatch: "クイック対戦",
  boardsHidden: "選手が観戦画面を見る可能性があるため、レート戦の決着まで盤面は非表示です。",
};

export const dailySentences: typeof english.dailySentences = {
  ranked: "ランキング対象",
  unranked: "参考記録",
  costOfGivingUpUnranked: "この問題は、過去問からもう一度挑戦できます。",
  seeLeaderboard: "ランキングを見る",
};

export const heatSentences: typeof english.heatSentences = {
  costOfGivingUp: "この問題には戻れず、得点も入りません。大会には引き続き参加できます。",
  eventRound: "大会のラウンド",
  numberedRound: (number) => `大会の第${number}ラウンド`,
  boardsHidden: "選手が観戦画面を見る可能性があるため、ラウンド終了まで盤面は非表示です。",
};

export const sprintSentences: typeof english.sprintSentences = {
  costOfGivingUp: "ここまでのスコアは残りますが、このスプリントは続けられません。",
  alone: "ひとりスプリント",
  sprintOf: (racers) => `${racers}人のスプリント`,
  boardsHidden: "先の問題が選手に見えてしまうため、終了まで盤面は非表示です。",
};
