import type { Reasons } from "../wire";

type Sentences = { [R in keyof Reasons]?: (args: Reasons[R]) => string };

/** The part of errorSentences that comes from the name filter, reports and moderators. */
export const moderationErrorSentences = {
  address_reports: () => "Many reports have come from your network. Try again in a minute.",
  bad_report_reason: () => "Choose one of the reasons.",
  name_forgotten: ({ max }) => `Only a player's last ${max} renames can be undone.`,
  name_locked: () => "A moderator chose your name, so you cannot change it.",
  name_obscene: () => "That name has a word that is not allowed here. Choose another.",
  name_reserved: () => "That name looks like one of the people who run this site. Choose another.",
  no_action: () => "That action is too old to be undone.",
  no_case: () => "Another moderator has dealt with that already.",
  no_result: () => "That is not among the player's last 200 races or their best sprints.",
  not_moderator: () => "This is for the site's moderators.",
  not_undoable: () => "That is undone already, or a later action on the same matter must be undone first.",
  operator_only: () => "Only the person who runs this site can do that to a moderator.",
  own_matter: () => "This concerns you, so another moderator must decide it.",
  own_reports_waiting: ({ max }) => `You have ${max} reports still waiting for a moderator. Try again later.`,
  player_reports: () => "You have made many reports in a short time. Try again in a minute.",
  report_self: () => "You cannot report yourself.",
  reports_full: () => "The moderators have too many reports waiting. Try again later.",
  too_many_moderators: ({ max }) => `A site can have ${max} moderators.`,
  unknown_action: () => "This server does not know that action. Reload the page.",
} satisfies Sentences;
