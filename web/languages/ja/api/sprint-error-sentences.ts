import type * as english from "../../../src/api/sprint-error-sentences";

export const sprintErrorSentences: typeof english.sprintErrorSentences = {
  no_bots_in_sprint: () => "ボットはスプリントに参加できません。友だちを招待してください。",
  not_a_sprint: () => "このルームは1問勝負用です。スプリントには、新しいルームを作ってください。",
  sprint_with_puzzle: () => "スプリントの問題は自動で作られるため、持ち込みの問題は使えません。",
  wrong_puzzle: () => "別の問題への入力だったため、反映されませんでした。",
};
