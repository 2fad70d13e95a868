import type * as english from "../../../src/kinds/sentences";

export const t: typeof english.t = {
  imported: "Importiert",
  sprint: "Sprint",
  difficulties: { easy: "Leicht", medium: "Mittel", hard: "Schwer", expert: "Extrem" },
  grade: (size, difficulty) => `${size}×${size} ${difficulty.toLowerCase()}`,
  gradedTitle: (title, grade) => `${title} ${grade}`,
};
