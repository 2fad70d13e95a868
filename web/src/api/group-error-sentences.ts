import type { Reasons } from "../wire";

type Sentences = { [R in keyof Reasons]?: (args: Reasons[R]) => string };

/** The part of errorSentences that only groups need. */
export const groupErrorSentences = {
  group_full: ({ max }) => `This group is full, with ${max} members.`,
  no_group: () => "You are not in this group, or it has been deleted.",
  no_invite: () =>
    "This invite does not work. It may be cut short, or the group’s owner may have renewed it. Ask them for the latest link.",
  not_group_owner: () => "Only the group’s owner can do that.",
  owner_removes_self: () => "You cannot remove yourself, but you can leave the group.",
  removed_from_group: () => "The owner has removed you from this group. Only a new invite lets you back in.",
  too_many_groups: ({ max }) => `You are in ${max} groups, which is the limit. Leave one first.`,
} satisfies Sentences;
