import type * as english from "../../../src/api/moderation-error-sentences";

export const moderationErrorSentences: typeof english.moderationErrorSentences = {
  address_reports: () => "お使いのネットワークからの通報が続いています。1分後にお試しください。",
  bad_report_reason: () => "理由を1つ選んでください。",
  name_forgotten: ({ max }) => `取り消せる名前の変更は、プレイヤーごとに直近${max}回までです。`,
  name_locked: () => "この名前はモデレーターが設定したため、変更できません。",
  name_obscene: () => "使えない言葉が含まれています。別の名前にしてください。",
  name_reserved: () => "運営者と紛らわしい名前です。別の名前にしてください。",
  no_action: () => "この操作は古いため、取り消せません。",
  no_case: () => "ほかのモデレーターが対応済みです。",
  no_result: () => "その記録は、このプレイヤーの直近200レースにも、スプリントのベストにもありません。",
  not_moderator: () => "モデレーター専用です。",
  not_undoable: () => "すでに取り消されているか、同じ件のあとの操作を先に取り消す必要があります。",
  operator_only: () => "モデレーターに対するこの操作は、運営者だけができます。",
  own_matter: () => "自分に関する件は、ほかのモデレーターが判断します。",
  own_reports_waiting: ({ max }) => `対応待ちの通報が${max}件あります。時間をおいてお試しください。`,
  player_reports: () => "短時間に多くの通報をしました。1分後にお試しください。",
  report_self: () => "自分は通報できません。",
  reports_full: () => "対応待ちの通報が多すぎます。時間をおいてお試しください。",
  too_many_moderators: ({ max }) => `モデレーターは${max}人までです。`,
  unknown_action: () => "サーバーがこの操作に対応していません。ページを再読み込みしてください。",
};
