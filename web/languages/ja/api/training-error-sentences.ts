import type * as english from "../../../src/api/training-error-sentences";

export const trainingErrorSentences: typeof english.trainingErrorSentences = {
  address_training: ({ seconds }) =>
    `お使いのネットワークからのドリルの利用が続いています。${seconds}秒後にお試しください。`,
  no_drill: () => "そのドリルはありません。一覧から選んでください。",
  player_training: ({ seconds }) => `短時間に多くのドリルを開きました。${seconds}秒後にお試しください。`,
  training_busy: () => "サーバーが混み合っていて、ドリルを作れません。少し待ってからお試しください。",
};
