import { duration } from "../text/format";
import type { Reasons } from "../wire";
import { t } from "./sentences";
import { tooOften } from "./too-often";

type Sentences = { [R in keyof Reasons]?: (args: Reasons[R]) => string };

const quote = (text: string) => `“${text}”`;
const copyAgain = "Copy the whole of it again.";
const markBlanks = "Put a dot in every blank cell.";

/** What happened and what to do about it, for the reasons that have no catalogue of their own. */
export const errorSentences = {
  address_new_players: tooOften("Too many new players have come from your network."),
  address_new_rooms: tooOften("Too many rooms have been made from your network."),
  address_open_sockets: () => "Too many rooms are open on your network. Close a tab, or try again later.",
  address_results: tooOften("Your network has asked for results too often."),
  address_transfer_links: tooOften("Too many links have been made from your network."),
  address_waiting_matches: () =>
    "Too many people on your network are looking for a rival. Try again in a moment.",
  address_wrong_codes: tooOften("Too many wrong codes or invites have been tried from your network."),
  address_wrong_links: tooOften("Too many wrong links have been tried from your network."),
  already_solved: () => "This puzzle's solution is the empty board, so there is nothing to race.",
  bad_after: () => "Ask for the results after a race's number, or after 0.",
  bad_difficulty: () => "The server does not offer that difficulty. Choose another.",
  bad_hint_cost: ({ max }) => `A hint can cost up to ${duration(max)}. Choose another cost.`,
  bad_board_delay: ({ max }) => `Boards can be delayed by up to ${duration(max)}. Choose another delay.`,
  bad_series: () => "A series is best of 3 or best of 5. Choose one of those.",
  bad_size: ({ min, max }) => `This puzzle comes in sizes ${min} to ${max}. Choose one of those.`,
  weekly_not_ready: () =>
    "The weekly puzzle opens once this server has finished an upgrade. Try again later.",
  no_expert: ({ min, max }) =>
    `Expert puzzles come in sizes ${min} to ${max}. Choose a larger board, or another difficulty.`,
  bad_time_limit: ({ min, max }) => `Choose a time limit from ${duration(min)} to ${duration(max)}.`,
  banned: () => "You have been banned from racing on this server. You can still watch.",
  board_too_large: ({ width, height, maxWidth, maxHeight }) =>
    `The board is too large: it is ${width}×${height}, and the most is ${maxWidth}×${maxHeight}.`,
  board_without_cells: ({ width, height }) =>
    `A ${width}×${height} board has no cells. Copy the whole puzzle again.`,
  body_cut_short: () => t.unreachable,
  body_too_large: () => t.tooLarge,
  border_in_room: ({ row, column }) =>
    `A border lies inside a room, at row ${row + 1}, column ${column + 1}: Gridrace plays only borders between rooms.`,
  bots_not_matched: () => "Quick matches are for people. A bot can make a room, or join one by its code.",
  came_late: () => "You came after the start, and sit in the next race.",
  counting_down: () => "The race is counting down.",
  cross_origin: () => t.wrongAddress,
  daily_is_fixed: () => "A daily is played once, alone, and its settings cannot be changed.",
  file_variant: ({ variant }) =>
    `The file names the variant ${quote(variant)}, which Gridrace does not play.`,
  file_without_size: () => `The file does not give the board’s size. ${copyAgain}`,
  game_id_bad_clue: ({ text }) =>
    `The game ID is damaged or for another type of puzzle: ${quote(text)} is not a clue. ${copyAgain}`,
  game_id_too_long: () =>
    `The game ID is too long for its board, or for another type of puzzle. ${copyAgain}`,
  game_id_too_short: () => `The game ID is cut short, or for another type of puzzle. ${copyAgain}`,
  grid_ambiguous: () =>
    `The grid’s empty rows or columns may or may not be part of the board. ${markBlanks} Leave no empty line inside the grid.`,
  grid_bad_cell: ({ text, row, column }) =>
    `Row ${row}, column ${column} has ${quote(text)}, which is neither a whole number nor a blank.`,
  grid_not_utf8: () => "The grid has characters that could not be decoded. Save the file as UTF-8.",
  grid_row_count: ({ rows, height }) =>
    `The file’s size does not match its grid: the number of rows is ${rows}, and should be ${height}. ${copyAgain}`,
  grid_row_length: ({ row, cells, width }) =>
    `Row ${row} has the wrong number of cells: ${cells}, where ${width} were expected. ${markBlanks}`,
  grid_size_or_row: () => `The first line may be the grid’s size, or its first row. ${markBlanks}`,
  grid_wrong_size: ({ stated, width, height }) =>
    `The size line says ${stated}, but the grid is ${width}×${height}.`,
  grid_wrong_sum: ({ sum, width, height, cells }) =>
    `The numbers add up to ${sum}, but those of a ${width}×${height} Shikaku add up to ${cells}. Check the numbers, and that no blank row or column is missing.`,
  heyawake_without_rooms: () =>
    "This Heyawake has no rooms: a grid of numbers alone cannot show them. Give its link instead.",
  hints_off: () => "Hints are off in this race.",
  internal: () => t.serverFault,
  delay_not_ready: () =>
    "This room cannot delay its boards, because the server was being updated. Make a new room in a few minutes.",
  organising_not_ready: () =>
    "This room cannot do that, because the server was being updated. Make a new room in a few minutes.",
  standing_in: () => "You are standing in for the room’s owner. Only they can do that.",
  raced_sprint: () => "You raced in this sprint, so you cannot end it early.",
  host_still_solving: () => "You can do that once your own race is over.",
  no_racers: () => "Nobody is here to race yet. Invite someone, or race yourself.",
  is_owner: () => "You are standing in for that player, and cannot remove them.",
  kind_is_fixed: () => "This room was made for one puzzle. You can choose another type after its race.",
  link_bad_borders: () => `The link’s borders are damaged. ${copyAgain}`,
  link_bad_clue: ({ text }) => `The link is damaged: ${quote(text)} is not a clue. ${copyAgain}`,
  link_cut_short: () => "The link is cut short or broken up: copy the whole of it again.",
  link_option: ({ option }) =>
    `The link has the option ${quote(option)}, which changes the rules. Gridrace does not play that variant.`,
  link_variant: () => "This puzzle’s setter added a variant rule, which Gridrace does not play.",
  link_without_puzzle: () => `The link holds no puzzle, or is cut short. ${copyAgain}`,
  link_without_size: () => `The link does not give the board’s size. ${copyAgain}`,
  many_solutions: () => "This puzzle has more than one solution; check that all of it was copied.",
  mode_not_ready: () =>
    "The server is being updated, and cannot make this room yet. Try again in a few minutes.",
  name_blank: () => "A name needs at least one visible character.",
  name_too_long: ({ max, length }) =>
    `A name has at most ${max} characters, and this one has ${length}. Shorten it.`,
  no_daily_number: ({ today }) => `There is no such daily. The latest is #${today}.`,
  no_daily_series: () => "There is no such daily. Choose one of today’s puzzles.",
  no_player: () => "There is no such player.",
  no_puzzle: () =>
    "There is no puzzle here: give a link, a Tatham game ID, a grid of numbers or a puzzle record.",
  no_replay: () => "There is no such replay; it may have expired.",
  no_room: () =>
    "There is no room with that code. Check it, or ask for a new one: the room may have expired.",
  no_solution: () => "This puzzle has no solution; check that all of it was copied.",
  no_such_run: () => "That run cannot be raced. Choose one in which a person solved the puzzle.",
  no_token: () => t.noPlayer,
  no_transfer: () => "This link has been used or has expired; make a new one on your other device.",
  nobody_to_host: () => "The host must be another person who is here now.",
  nobody_to_remove: () => "That player is no longer in the room.",
  not_a_bot: () => "Only a new player can be declared a bot.",
  not_a_puzzle: ({ text }) =>
    `${quote(text)} is not a puzzle’s link, a Tatham game ID, a grid of numbers or a puzzle record.`,
  not_a_websocket: () =>
    "Something on this network blocks live connections. Try another network, or tell whoever runs the server.",
  not_host: () => "Only the host can do that.",
  not_seated: () => "You are watching; only a seated player can do that.",
  not_started: () => "The race has not started.",
  not_text: () => "This is not plain text. Save a spreadsheet as CSV, or copy its cells and paste them here.",
  other_genre: ({ genre }) => `Gridrace does not play ${quote(genre)} puzzles.`,
  other_player: () =>
    "Nothing was changed, because this browser is now another player. Reload to go on as them.",
  other_race: () => "That came too late: the room has moved on to another race.",
  own_race_over: () => "Your race is over.",
  penpa_damaged: () => `The Penpa+ link is damaged. ${copyAgain}`,
  penpa_extras: () =>
    "This Penpa+ puzzle has shading, shapes, lines or text beside its numbers and borders. Gridrace does not play such variants.",
  penpa_shape: () =>
    "This Penpa+ board is not a rectangle of square cells, which is all that Gridrace plays.",
  penpa_too_large: () =>
    "This Penpa+ link holds too much to be read. Share the puzzle from Penpa+ again, without its history.",
  player_new_rooms: tooOften("You have made many rooms in a short time."),
  player_open_sockets: () => "You have too many rooms open. Close a tab, and try again.",
  player_results: tooOften("You have asked for results too often."),
  player_transfer_links: tooOften("You have made many links in a short time."),
  player_waiting_matches: () =>
    "You are already looking for a rival in other tabs. Close one, and try again.",
  player_wrong_codes: tooOften("You have tried too many wrong codes or invites."),
  player_wrong_links: tooOften("You have tried too many wrong links."),
  race_over: () => "The race is over; the next one begins with a rematch.",
  random_seed: () =>
    'This is a random seed, which only Tatham\'s own program can turn into a puzzle: copy the game ID from its "Specific" menu item, which has ":" in place of "#".',
  reacted_too_soon: ({ seconds }) => `One reaction every ${seconds} seconds, please.`,
  record_cut_short: () => "The record is cut short: copy the whole of it again.",
  request_too_slow: () => "Your connection was too slow to send that. Try again.",
  rival_left: () => "Your rival has left.",
  room_clue_too_large: ({ count }) =>
    `The link is damaged: no room can hold ${count} black cells. ${copyAgain}`,
  room_full: ({ seats }) => `All ${seats} seats are taken.`,
  room_spent: () => "This room has had all the races that it can hold. Make a new one.",
  room_unreadable: () => t.damagedRoom,
  room_with_two_numbers: ({ row, column }) =>
    `A room has a second number at row ${row}, column ${column}. A border is missing, or this is another type of puzzle.`,
  several_puzzles: () => "There are several puzzles here: give one at a time.",
  several_records: () => "There are several records here: give one at a time.",
  solver_busy: () => "The server is busy solving other puzzles; try again in a moment.",
  solver_timed_out: () =>
    "This puzzle is too hard for the server to check that it has one solution. Try another.",
  spoiler: () =>
    "This puzzle is still being played: finish your own attempt first, or come back when its day or week is over.",
  stopping: () => "The server is restarting. Try again in a moment.",
  store_unavailable: () => "The server cannot load or save just now. Try again in a moment.",
  timed_out: () => t.noAnswer,
  too_big_for_bots: () => "This puzzle is too big for bots to follow; remove them to start.",
  too_many_lines: ({ max }) => `The text has more than ${max} lines. Give one puzzle at a time.`,
  too_many_moves: ({ max }) =>
    `You have made the ${max} moves that one race allows, so no more can be saved.`,
  tools_not_ready: () =>
    "The server is being updated, so this race has no trials or edge marks. Your other moves are kept.",
  ghost_not_ready: () =>
    "The server is being updated, and cannot yet replay this run as a ghost. Try again in a few minutes.",
  too_much_play: () => "You have made all the moves that one race allows, so no more can be saved.",
  under_way: () => "The race is under way.",
  unknown_kind: () => "This server does not offer that type of puzzle. Choose another.",
  zero_clue: ({ row, column }) =>
    `The puzzle is damaged or of another type: it has a 0 at row ${row + 1}, column ${column + 1}.`,
} satisfies Sentences;
