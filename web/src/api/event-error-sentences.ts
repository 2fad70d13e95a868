import type { Reasons } from "../wire";

type Sentences = { [R in keyof Reasons]?: (args: Reasons[R]) => string };

const lookAgain = "Another organiser has changed the event. Look at it again.";

/** The part of errorSentences that only events need. */
export const eventErrorSentences = {
  bad_finalists: () => "The finals are for 2, 4 or 8 players. Choose one of those.",
  bad_round: ({ round }) => `Round ${round} cannot be raced with its settings. Choose others.`,
  bad_round_count: ({ max }) => `An event has from 1 to ${max} rounds.`,
  bad_round_puzzles: () => "A puzzle among the rounds cannot be raced. Paste the list again to see which.",
  barred_from_event: () => "An organiser has removed you from this event. You can still watch.",
  entry_closed: () => "Entry to this event is closed. Ask its organiser to open it.",
  event_full: ({ max }) => `This event is full, with ${max} entrants. You can still watch.`,
  event_over: () => "This event is over.",
  event_spent: () => "This event cannot be edited any more. Its rounds can still be played.",
  events_not_ready: () => "Events open once this server has finished an upgrade. Try again later.",
  finals_begun: () => "The finals have begun, so only their latest stage can be voided.",
  list_too_long: ({ max }) => `A list can have ${max} lines. Paste it in parts.`,
  no_entrant: () => "That player has not entered this event.",
  no_event: () => "There is no event with that code. Check it, and try again.",
  no_round_running: () => "No round is under way.",
  no_such_round: () => lookAgain,
  nobody_for_round: () => "Nobody can race yet. Wait for an entrant who has not seen this round's puzzle.",
  not_organiser: () => "Only an organiser can do that.",
  not_owner: () => "Only the one who made the event can do that.",
  other_heat: () => "You cannot watch another heat while you are still solving.",
  other_round: () => lookAgain,
  owner_stays: () => "The one who made the event is always an organiser.",
  repeated_puzzle: ({ round, earlier }) => `Round ${round} repeats round ${earlier}'s puzzle. Remove it.`,
  round_changed: () => lookAgain,
  round_not_over: () => "This replay opens once the whole round is over.",
  round_running: () => "A round is under way. End it first, or wait for it.",
  run_by_event: () => "This race is part of an event. Its organiser starts the next round.",
  stage_is_void: () => "A voided stage is raced again, and cannot be restored.",
  too_many_joins: ({ max }) => `You have joined this event ${max} times, which is the limit.`,
  too_many_organisers: ({ max }) => `An event can have ${max} organisers.`,
  too_many_puzzles: ({ max }) => `An event can have ${max} rounds, and this puzzle comes after them.`,
  too_many_starts: ({ max }) => `This event has started ${max} rounds, which is the limit.`,
} satisfies Sentences;
