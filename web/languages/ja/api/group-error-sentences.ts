import type * as english from "../../../src/api/group-error-sentences";

export const groupErrorSentences: typeof english.groupErrorSentences = {
  group_full: ({ max }) => `このグループは定員の${max}人に達しています。`,
  no_group: () => "このグループに参加していないか、グループが削除されています。",
  no_invite: () =>
    "この招待は使えません。リンクが途中で切れているか、再発行された可能性があります。オーナーから最新のリンクを受け取ってください。",
  not_group_owner: () => "この操作はグループのオーナーだけができます。",
  owner_removes_self: () => "自分をメンバーから外すことはできませんが、退会はできます。",
  removed_from_group: () => "オーナーにより、このグループから外されました。再参加には新しい招待が必要です。",
  too_many_groups: ({ max }) => `参加できるグループは${max}個までです。先にどれかを退会してください。`,
};
