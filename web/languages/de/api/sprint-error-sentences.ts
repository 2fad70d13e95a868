import type * as english from "../../../src/api/sprint-error-sentences";

export const sprintErrorSentences: typeof english.sprintErrorSentences = {
  no_bots_in_sprint: () => "Bots sprinten nicht. Lade stattdessen jemanden ein.",
  not_a_sprint: () => "Dieser Raum ist für einzelne Rätsel. Erstelle für einen Sprint einen neuen.",
  sprint_with_puzzle: () => "Ein Sprint erstellt seine Rätsel selbst und kann deins nicht verwenden.",
  wrong_puzzle: () => "Dieser Zug galt einem anderen Rätsel und wurde nicht ausgeführt.",
};
