import type * as english from "../../../src/api/error-sentences";
import { tooOften } from "../../../src/api/too-often";
import { duration } from "../../../src/text/format";
import { t } from "./sentences";

const copyAgain = "全体をコピーし直してください。";
const markBlanks = "空白のマスには、すべてピリオド（.）を入れてください。";

export const errorSentences: typeof english.errorSentences = {
  address_new_players: tooOften("お使いのネットワークからの新規プレイヤーが多すぎます。"),
  address_new_rooms: tooOften("お使いのネットワークで作られたルームが多すぎます。"),
  address_open_sockets: () =>
    "お使いのネットワークで開いているルームが多すぎます。タブを閉じるか、時間をおいてお試しください。",
  address_results: tooOften("お使いのネットワークからの結果の取得が多すぎます。"),
  address_transfer_links: tooOften("お使いのネットワークで作られたリンクが多すぎます。"),
  address_waiting_matches: () =>
    "お使いのネットワークで対戦相手を探している人が多すぎます。少し待ってからお試しください。",
  address_wrong_codes: tooOften("お使いのネットワークから、誤ったコードや招待が何度も試されました。"),
  address_wrong_links: tooOften("お使いのネットワークから、誤ったリンクが何度も試されました。"),
  already_solved: () => "この問題は何も入れない盤面が答えなので、レースになりません。",
  bad_after: () => "結果を取得するには、レースの番号か0を指定してください。",
  bad_difficulty: () => "この難易度は選べません。別の難易度を選んでください。",
  bad_hint_cost: ({ max }) => `ヒントの加算は${duration(max)}までです。選び直してください。`,
  bad_board_delay: ({ max }) => `盤面の遅延は${duration(max)}までです。選び直してください。`,
  bad_series: () => "3番勝負か5番勝負を選んでください。",
  bad_size: ({ min, max }) => `このパズルのサイズは${min}〜${max}です。この範囲で選んでください。`,
  weekly_not_ready: () => "ウィークリーは、サーバーの更新が終わると遊べます。時間をおいてお試しください。",
  no_expert: ({ min, max }) =>
    `超上級のサイズは${min}〜${max}です。盤面を大きくするか、別の難易度を選んでください。`,
  bad_time_limit: ({ min, max }) => `制限時間は${duration(min)}〜${duration(max)}で選んでください。`,
  banned: () => "このサーバーでは、レースへの参加が禁止されています。観戦はできます。",
  board_too_large: ({ width, height, maxWidth, maxHeight }) =>
    `盤面（${width}×${height}）が大きすぎます。上限は${maxWidth}×${maxHeight}です。`,
  board_without_cells: ({ width, height }) => `${width}×${height}の盤面にはマスがありません。${copyAgain}`,
  body_cut_short: () => t.unreachable,
  body_too_large: () => t.tooLarge,
  border_in_room: ({ row, column }) =>
    `${row + 1}行${column + 1}列で、部屋の内側に境界線があります。Gridraceは、部屋と部屋の間の境界線にのみ対応しています。`,
  bots_not_matched: () => "クイック対戦は人間専用です。ボットはルームを作るか、コードで参加できます。",
  came_late: () => "レースはすでに始まっています。次のレースから参加できます。",
  counting_down: () => "カウントダウン中です。",
  cross_origin: () => t.wrongAddress,
  daily_is_fixed: () => "デイリーはひとりで1回だけ解くもので、設定は変更できません。",
  file_variant: ({ variant }) => `このファイルの変種ルール「${variant}」には対応していません。`,
  file_without_size: () => `ファイルに盤面のサイズがありません。${copyAgain}`,
  game_id_bad_clue: ({ text }) =>
    `ゲームIDが壊れているか、別の種類のパズルです。「${text}」を数字として読めません。${copyAgain}`,
  game_id_too_long: () => `ゲームIDが盤面に対して長すぎるか、別の種類のパズルです。${copyAgain}`,
  game_id_too_short: () => `ゲームIDが途中で切れているか、別の種類のパズルです。${copyAgain}`,
  grid_ambiguous: () =>
    `表の空の行や列が、盤面の一部かどうか判断できません。${markBlanks}表の途中に空行は入れないでください。`,
  grid_bad_cell: ({ text, row, column }) =>
    `${row}行${column}列の「${text}」は、整数でも空白でもありません。`,
  grid_not_utf8: () => "表に読み取れない文字があります。ファイルをUTF-8で保存してください。",
  grid_row_count: ({ rows, height }) =>
    `ファイルのサイズ指定と表が合いません。${height}行のはずが、${rows}行あります。${copyAgain}`,
  grid_row_length: ({ row, cells, width }) =>
    `${row}行目のマスの数が合いません。${width}マスのはずが、${cells}マスあります。${markBlanks}`,
  grid_size_or_row: () => `1行目が、サイズの指定か表の最初の行か判断できません。${markBlanks}`,
  grid_wrong_size: ({ stated, width, height }) =>
    `サイズの指定は${stated}ですが、表は${width}×${height}です。`,
  grid_wrong_sum: ({ sum, width, height, cells }) =>
    `数字の合計が${sum}ですが、${width}×${height}の四角に切れでは${cells}になるはずです。数字の誤りや、空の行・列の抜けがないか確認してください。`,
  heyawake_without_rooms: () =>
    "このへやわけには部屋がありません。数字の表だけでは部屋を表せないため、リンクを貼り付けてください。",
  hints_off: () => "このレースではヒントを使えません。",
  internal: () => t.serverFault,
  delay_not_ready: () =>
    "サーバーの更新中に作られたルームのため、盤面を遅延できません。数分後に新しいルームを作ってください。",
  organising_not_ready: () =>
    "サーバーの更新中に作られたルームのため、この操作はできません。数分後に新しいルームを作ってください。",
  standing_in: () => "この操作は、代理ホストではなくルームのオーナーだけができます。",
  raced_sprint: () => "自分が参加したスプリントは、途中で終了できません。",
  host_still_solving: () => "この操作は、自分のレースが終わってからできます。",
  no_racers: () => "まだ選手がいません。誰かを招待するか、自分で参加してください。",
  is_owner: () => "代理ホストは、ルームのオーナーを退出させられません。",
  kind_is_fixed: () =>
    "このルームは特定の問題のために作られました。そのレースが終わると、別の種類を選べます。",
  link_bad_borders: () => `リンクの境界線のデータが壊れています。${copyAgain}`,
  link_bad_clue: ({ text }) => `リンクが壊れています。「${text}」を数字として読めません。${copyAgain}`,
  link_cut_short: () => `リンクが途中で切れているか、分かれています。${copyAgain}`,
  link_option: ({ option }) =>
    `リンクに、ルールを変えるオプション「${option}」があります。この変種には対応していません。`,
  link_variant: () => "この問題には作者が加えた変種ルールがあり、Gridraceは対応していません。",
  link_without_puzzle: () => `リンクに問題が含まれていないか、途中で切れています。${copyAgain}`,
  link_without_size: () => `リンクに盤面のサイズがありません。${copyAgain}`,
  many_solutions: () => "この問題には解が複数あります。全体をコピーできているか確認してください。",
  mode_not_ready: () => "サーバーの更新中のため、このルームはまだ作れません。数分後にお試しください。",
  name_blank: () => "名前には、見える文字が1文字以上必要です。",
  name_too_long: ({ max, length }) => `名前は${max}文字までです（現在${length}文字）。短くしてください。`,
  no_daily_number: ({ today }) => `その番号のデイリーはありません。最新は#${today}です。`,
  no_daily_series: () => "そのデイリーはありません。今日の問題から選んでください。",
  no_player: () => "プレイヤーが見つかりません。",
  no_puzzle: () =>
    "問題が見つかりません。リンク、TathamのゲームID、数字の表、問題データのどれかを入力してください。",
  no_replay: () => "リプレイが見つかりません。期限切れの可能性があります。",
  no_room: () =>
    "このコードのルームはありません。期限切れの可能性もあります。コードを確認するか、新しいコードをもらってください。",
  no_solution: () => "この問題には解がありません。全体をコピーできているか確認してください。",
  no_such_run: () => "この記録とは対戦できません。人が解き切った記録を選んでください。",
  no_token: () => t.noPlayer,
  no_transfer: () => "このリンクは使用済みか期限切れです。元の端末で作り直してください。",
  nobody_to_host: () => "ホストにできるのは、今ルームにいるほかの人だけです。",
  nobody_to_remove: () => "そのプレイヤーは、もうルームにいません。",
  not_a_bot: () => "ボットとして登録できるのは、新しいプレイヤーだけです。",
  not_a_puzzle: ({ text }) =>
    `「${text}」は、問題のリンク、TathamのゲームID、数字の表、問題データのどれでもありません。`,
  not_a_websocket: () =>
    "このネットワークでは、リアルタイム接続が遮断されています。別のネットワークを試すか、サーバーの運営者に連絡してください。",
  not_host: () => "この操作はホストだけができます。",
  not_seated: () => "観戦中です。この操作は参加者だけができます。",
  not_started: () => "レースはまだ始まっていません。",
  not_text: () =>
    "テキストではありません。表計算のファイルはCSVで保存するか、セルをコピーして貼り付けてください。",
  other_genre: ({ genre }) => `Gridraceは「${genre}」には対応していません。`,
  other_player: () =>
    "このブラウザーのプレイヤーが変わったため、何も変更していません。新しいプレイヤーで続けるには、再読み込みしてください。",
  other_race: () => "ルームが次のレースに進んだため、間に合いませんでした。",
  own_race_over: () => "自分のレースはすでに終わっています。",
  penpa_damaged: () => `Penpa+のリンクが壊れています。${copyAgain}`,
  penpa_extras: () =>
    "このPenpa+の問題には、数字と境界線のほかに、塗り、図形、線、文字があります。このような変種には対応していません。",
  penpa_shape: () =>
    "このPenpa+の盤面には対応していません。使えるのは、正方形のマスが並んだ長方形の盤面だけです。",
  penpa_too_large: () =>
    "このPenpa+のリンクは大きすぎて読み込めません。Penpa+で、履歴を含めずに共有し直してください。",
  player_new_rooms: tooOften("短時間に多くのルームを作りました。"),
  player_open_sockets: () => "開いているルームが多すぎます。タブを閉じてからお試しください。",
  player_results: tooOften("結果の取得が多すぎます。"),
  player_transfer_links: tooOften("短時間に多くのリンクを作りました。"),
  player_waiting_matches: () => "すでに別のタブで対戦相手を探しています。どれかを閉じてからお試しください。",
  player_wrong_codes: tooOften("コードや招待を間違えた回数が多すぎます。"),
  player_wrong_links: tooOften("リンクを間違えた回数が多すぎます。"),
  race_over: () => "レースは終了しました。再戦すると、次のレースが始まります。",
  random_seed: () =>
    "これは乱数シードで、Tathamのプログラムでしか問題にできません。メニューの「Specific」から、「#」ではなく「:」を含むゲームIDをコピーしてください。",
  reacted_too_soon: ({ seconds }) => `リアクションは${seconds}秒に1回までです。`,
  record_cut_short: () => `問題データが途中で切れています。${copyAgain}`,
  request_too_slow: () => "通信が遅く、送信できませんでした。もう一度お試しください。",
  rival_left: () => "相手が退出しました。",
  room_clue_too_large: ({ count }) =>
    `リンクが壊れています。黒マスが${count}個も入る部屋はありません。${copyAgain}`,
  room_full: ({ seats }) => `${seats}席すべてが埋まっています。`,
  room_spent: () => "このルームはレース数の上限に達しました。新しいルームを作ってください。",
  room_unreadable: () => t.damagedRoom,
  room_with_two_numbers: ({ row, column }) =>
    `${row}行${column}列に、同じ部屋で2つ目の数字があります。境界線が抜けているか、別の種類のパズルです。`,
  several_puzzles: () => "問題が複数あります。1問ずつ入力してください。",
  several_records: () => "問題データが複数あります。1つずつ入力してください。",
  solver_busy: () => "サーバーがほかの問題を解いています。少し待ってからお試しください。",
  solver_timed_out: () =>
    "この問題は難しすぎて、解が1つかどうかをサーバーで確認できません。別の問題をお試しください。",
  spoiler: () => "この問題は出題中です。先に自分の挑戦を終えるか、その日・その週が終わってからご覧ください。",
  stopping: () => "サーバーを再起動しています。少し待ってからお試しください。",
  store_unavailable: () => "現在、サーバーで読み込みや保存ができません。少し待ってからお試しください。",
  timed_out: () => t.noAnswer,
  too_big_for_bots: () => "この問題はボットには大きすぎます。ボットを外してから始めてください。",
  too_many_lines: ({ max }) => `テキストが${max}行を超えています。1問ずつ入力してください。`,
  too_many_moves: ({ max }) => `1レースの上限の${max}手に達したため、これ以上は保存できません。`,
  tools_not_ready: () =>
    "サーバーの更新中のため、このレースでは仮置きとメモの線を使えません。ほかの入力は残っています。",
  ghost_not_ready: () =>
    "サーバーの更新中のため、この記録はまだゴーストにできません。数分後にお試しください。",
  too_much_play: () => "1レースの手数の上限に達したため、これ以上は保存できません。",
  under_way: () => "レースは進行中です。",
  unknown_kind: () => "このサーバーでは、その種類のパズルは遊べません。別の種類を選んでください。",
  zero_clue: ({ row, column }) =>
    `問題が壊れているか、別の種類のパズルです。${row + 1}行${column + 1}列に0があります。`,
};
