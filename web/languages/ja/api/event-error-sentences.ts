import type * as english from "../../../src/api/event-error-sentences";

const lookAgain = "ほかの主催者が大会を変更しました。最新の内容を確認してください。";

export const eventErrorSentences: typeof english.eventErrorSentences = {
  bad_finalists: () => "決勝トーナメントの人数は、2人、4人、8人から選んでください。",
  bad_round: ({ round }) => `第${round}ラウンドは、この設定では行えません。設定を変えてください。`,
  bad_round_count: ({ max }) => `大会のラウンド数は1〜${max}です。`,
  bad_round_puzzles: () =>
    "レースに使えない問題があります。リストをもう一度貼り付けると、どれか確認できます。",
  barred_from_event: () => "主催者により、この大会から除外されました。観戦はできます。",
  entry_closed: () => "この大会の受付は終了しています。主催者に再開を依頼してください。",
  event_full: ({ max }) => `この大会は定員の${max}人に達しました。観戦はできます。`,
  event_over: () => "この大会は終了しました。",
  event_spent: () => "この大会はこれ以上編集できません。ラウンドは引き続き行えます。",
  events_not_ready: () => "大会は、サーバーの更新が終わると利用できます。時間をおいてお試しください。",
  finals_begun: () => "決勝トーナメントが始まっているため、無効にできるのは直近の回戦だけです。",
  list_too_long: ({ max }) => `リストは${max}行までです。分けて貼り付けてください。`,
  no_entrant: () => "そのプレイヤーは、この大会に参加していません。",
  no_event: () => "このコードの大会はありません。コードを確認してください。",
  no_round_running: () => "進行中のラウンドはありません。",
  no_such_round: () => lookAgain,
  nobody_for_round: () =>
    "出場できる人がまだいません。このラウンドの問題を見ていない参加者をお待ちください。",
  not_organiser: () => "この操作は主催者だけができます。",
  not_owner: () => "この操作は大会の作成者だけができます。",
  other_heat: () => "解いている間は、ほかの組を観戦できません。",
  other_round: () => lookAgain,
  owner_stays: () => "大会の作成者は、主催者から外せません。",
  repeated_puzzle: ({ round, earlier }) =>
    `第${round}ラウンドの問題は、第${earlier}ラウンドと同じです。削除してください。`,
  round_changed: () => lookAgain,
  round_not_over: () => "このリプレイは、ラウンド全体が終わると見られます。",
  round_running: () => "ラウンドが進行中です。先に終了するか、終わるまでお待ちください。",
  run_by_event: () => "これは大会のレースです。次のラウンドは主催者が開始します。",
  stage_is_void: () => "無効にした回戦は再試合になるため、復元できません。",
  too_many_joins: ({ max }) => `この大会への参加回数が、上限の${max}回に達しました。`,
  too_many_organisers: ({ max }) => `主催者は${max}人までです。`,
  too_many_puzzles: ({ max }) => `大会は${max}ラウンドまでのため、この問題は入りません。`,
  too_many_starts: ({ max }) => `この大会のラウンド開始回数が、上限の${max}回に達しました。`,
};
