/** The part of errorSentences that only sprints need. */
export const sprintErrorSentences = {
  no_bots_in_sprint: () => "Bots do not sprint. Invite a friend instead.",
  not_a_sprint: () => "This room is for single puzzles. Make a new room for a sprint.",
  sprint_with_puzzle: () => "A sprint makes its own puzzles, so it cannot use yours.",
  wrong_puzzle: () => "That move was meant for another puzzle, so it was not played.",
};
