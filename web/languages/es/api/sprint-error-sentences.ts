import type * as english from "../../../src/api/sprint-error-sentences";

export const sprintErrorSentences: typeof english.sprintErrorSentences = {
  no_bots_in_sprint: () => "Los bots no juegan sprints. Invita a alguien.",
  not_a_sprint: () => "Esta sala es para puzles sueltos. Crea otra para un sprint.",
  sprint_with_puzzle: () => "Un sprint crea sus propios puzles, así que no puede usar el tuyo.",
  wrong_puzzle: () => "Esa jugada era para otro puzle, así que no se aplicó.",
};
