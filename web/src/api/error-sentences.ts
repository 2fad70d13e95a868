import { catalogue } from "../text/catalogue";
import type { Reasons } from "../wire";

type ErrorSentences = { [R in keyof Reasons]: (args: Reasons[R]) => string };

const quote = (text: string) => JSON.stringify(text);

function rateLimit(things: string, holder: string) {
  return ({ burst, perMinute, seconds }: Reasons["player_new_rooms"]) =>
    `Too many ${things}: the limit for one ${holder} is ${burst}, and then ${perMinute} a minute; try again in ${seconds} s.`;
}

function concurrencyLimit(things: string, holder: string) {
  return ({ max }: Reasons["player_open_sockets"]) =>
    `Too many ${things}: the limit for one ${holder} is ${max} at a time; close a tab, or try again later.`;
}

/** A sentence for each reason that the server gives. A test holds the English to the server's own. */
export const errorSentences = catalogue<ErrorSentences>({
  address_new_players: rateLimit("new players", "network address"),
  address_new_rooms: rateLimit("new rooms", "network address"),
  address_open_sockets: concurrencyLimit("open sockets", "network address"),
  address_transfer_links: rateLimit("transfer links", "network address"),
  address_waiting_matches: concurrencyLimit("waiting quick matches", "network address"),
  address_wrong_codes: rateLimit("wrong room codes", "network address"),
  address_wrong_links: rateLimit("wrong transfer links", "network address"),
  already_solved: () => "This puzzle's solution is the empty board, so there is nothing to race.",
  bad_daily_number: () => '"number" must be a whole number from 1.',
  bad_difficulty: ({ difficulty }) => `Difficulty is easy, medium or hard, not ${quote(difficulty)}.`,
  bad_hint_cost: ({ max, seconds }) => `A hint costs 1 to ${max} seconds, or 0 for no hints, not ${seconds}.`,
  bad_method: ({ methods }) => `This path takes ${methods}.`,
  bad_series: ({ bestOf }) => `A series is best of 3 or 5, or 0 for none, not ${bestOf}.`,
  bad_size: ({ kind, min, max, size }) => `${kind} comes in sizes ${min} to ${max}, not ${size}.`,
  bad_strength: ({ max, strength }) => `A bot's strength is 1 to ${max}, not ${strength}.`,
  bad_time_limit: ({ min, max, seconds }) => `The time limit is ${min} to ${max} seconds, not ${seconds}.`,
  banned: () => "The operator has banned this player from racing; you can still watch.",
  board_too_large: ({ width, height, maxWidth, maxHeight }) =>
    `The board is too large: it is ${width}×${height}, and the most is ${maxWidth}×${maxHeight}.`,
  board_without_cells: ({ width, height }) =>
    `The size is malformed: a ${width}×${height} board has no cells.`,
  body_cut_short: () => "The request body was cut short.",
  body_too_large: ({ bytes }) => `A request body has at most ${bytes} bytes.`,
  border_in_room: ({ row, column }) =>
    `A border lies inside a room, at row ${row}, column ${column}: Gridrace plays only borders between rooms.`,
  came_late: () => "You came after the start, and sit in the next race.",
  counting_down: () => "The race is counting down.",
  cross_origin: () => "Requests from other sites are refused; the operator can allow one with --origins.",
  daily_is_fixed: () => "A daily is one race, by one player, on fixed settings.",
  field_not_boolean: ({ field }) => `${quote(field)} must be true or false.`,
  field_not_integer: ({ field }) => `${quote(field)} must be a whole number.`,
  field_not_object: ({ field }) => `${quote(field)} must be an object.`,
  field_not_string: ({ field }) => `${quote(field)} must be a string.`,
  field_wrong_type: ({ field }) => `${quote(field)} has the wrong type.`,
  game_id_bad_clue: ({ text }) =>
    `The game ID is malformed or of another genre: ${quote(text)} is not a clue.`,
  game_id_too_long: ({ cells }) =>
    `The game ID is malformed or of another genre: it describes more than ${cells} cells.`,
  game_id_too_short: ({ described, cells }) =>
    `The game ID is cut short or of another genre: it describes ${described} of ${cells} cells.`,
  hints_off: () => "Hints are off in this race.",
  internal: () => "Something went wrong in the server; its log has the cause.",
  invalid: ({ detail }) => detail,
  is_owner: () => "You are standing in for that player, and cannot remove them.",
  kind_is_fixed: ({ kind }) => `This room's puzzle is ${kind}; the kind can change after its race.`,
  link_bad_borders: ({ text }) => `The link is malformed: it has '${text}' where borders should be.`,
  link_bad_clue: ({ text }) => `The link is malformed: ${quote(text)} is not a clue.`,
  link_cut_short: () => "The link is cut short or broken up: copy the whole of it again.",
  link_option: ({ option }) =>
    `The link has the option ${quote(option)}, so it is another genre or a variant rule, which Gridrace does not play.`,
  link_variant: () =>
    'The link is marked "v:": its setter added a variant rule, which Gridrace does not play.',
  link_without_puzzle: () =>
    "The link holds no puzzle, or is cut short: it should end like ?genre/width/height/clues.",
  link_without_size: ({ text }) =>
    `The link is malformed: ${quote(text)} does not start with a width and a height.`,
  many_solutions: () => "This puzzle has more than one solution; check that all of it was copied.",
  name_blank: () => "A name needs at least one visible character.",
  name_too_long: ({ max, length }) => `A name has at most ${max} characters, and this one has ${length}.`,
  mode_not_ready: () => "This sort of room can be made once every server has been upgraded.",
  no_daily_number: ({ today }) => `There is no such daily: the numbers run from 1 to ${today}.`,
  no_daily_series: ({ dailies }) => `There is no such daily: the dailies are ${dailies}.`,
  no_player: () => "There is no such player.",
  no_puzzle: () => "There is no puzzle here: give a puzz.link URL, a Tatham game ID or a puzzle record.",
  no_replay: () => "There is no such replay; it may have expired.",
  no_room: () => "There is no room with that code; it may have expired.",
  no_route: () => "The API has no such path.",
  no_solution: () => "This puzzle has no solution; check that all of it was copied.",
  no_such_race: ({ race }) => `The room has had no race ${race}.`,
  no_such_run: () =>
    "A ghost is a person's run that solved the puzzle, and this replay has no such run with that index.",
  no_token: () =>
    "No valid token: get one from POST /api/players, and send it as a cookie or a bearer token.",
  no_transfer: () => "This link has been used or has expired; make a new one on your other device.",
  nobody_to_host: () => "The host must be another person who is here now.",
  nobody_to_remove: () => "Nobody else here has that id.",
  not_a_puzzle: ({ text }) => `${quote(text)} is not a puzz.link URL, a Tatham game ID or a puzzle record.`,
  not_a_websocket: () => "This path takes a WebSocket; a proxy in between must pass the Upgrade header on.",
  not_an_object: () => "Expected a JSON object.",
  not_host: () => "Only the host can do that.",
  not_json: ({ detail }) => `Not valid JSON: ${detail}.`,
  not_seated: () => "You are watching; only a seated player can do that.",
  not_started: () => "The race has not started.",
  other_genre: ({ genre }) =>
    `This is a ${quote(genre)} puzzle: another genre, which Gridrace does not play.`,
  other_player: () => "This browser is now another player; reload the page to go on as them.",
  other_race: ({ meant, current }) => `That was meant for race ${meant}, and the room is on race ${current}.`,
  out_of_order: ({ expected, n }) => `Your next move is number ${expected}, not ${n}.`,
  own_race_over: () => "Your race is over.",
  player_new_rooms: rateLimit("new rooms", "player"),
  player_open_sockets: concurrencyLimit("open sockets", "player"),
  player_transfer_links: rateLimit("transfer links", "player"),
  player_waiting_matches: concurrencyLimit("waiting quick matches", "player"),
  player_wrong_codes: rateLimit("wrong room codes", "player"),
  player_wrong_links: rateLimit("wrong transfer links", "player"),
  race_over: () => "The race is over; the next one begins with a rematch.",
  random_seed: () =>
    'This is a random seed, which only Tatham\'s own program can turn into a puzzle: copy the game ID from its "Specific" menu item, which has ":" in place of "#".',
  reacted_too_soon: ({ seconds }) => `One reaction every ${seconds} seconds, please.`,
  record_cut_short: () => "The record is cut short: copy the whole of it again.",
  request_too_slow: ({ seconds }) => `A request must arrive within ${seconds} s.`,
  rival_left: () => "Your rival has left.",
  room_clue_too_large: ({ count }) => `The link is malformed: no room can hold ${count} black cells.`,
  room_exists: () => "The room already exists.",
  room_full: ({ seats }) => `All ${seats} seats are taken.`,
  room_spent: () => "This room has been used for as much as one can be; make a new room.",
  room_unreadable: () => "The room's log cannot be read.",
  settings_missing: () => 'Configure needs "settings".',
  several_puzzles: () => "There are several puzzles here: give one at a time.",
  several_records: () => "There are several records here: give one at a time.",
  solver_busy: () => "The server is busy solving other puzzles; try again in a moment.",
  solver_timed_out: ({ seconds }) =>
    `This puzzle could not be proved to have one solution within ${seconds}s.`,
  spoiler: () => "This is today's daily: finish your own attempt first, or come back tomorrow.",
  stopping: () => "The server is stopping; connect again.",
  store_unavailable: () => "The server cannot reach its store; try again in a moment.",
  timed_out: () => "The server took too long; try again in a moment.",
  too_big_for_bots: () => "This puzzle is too big for bots to follow; remove them to start.",
  too_many_moves: ({ max }) => `A race takes at most ${max} moves from a player.`,
  too_much_play: ({ kib }) => `A race takes at most ${kib} KiB of moves and hints from a player.`,
  under_way: () => "The race is under way.",
  unknown_command: ({ type }) => `No message has the type ${quote(type)}.`,
  unknown_kind: ({ kind, kinds }) => `Unknown kind ${quote(kind)}: the kinds are ${kinds}.`,
  unknown_reaction: ({ reactions }) => `The reactions are ${reactions}.`,
  zero_clue: ({ row, column }) =>
    `The puzzle is malformed or of another genre: it has a 0 at row ${row}, column ${column}.`,
});
