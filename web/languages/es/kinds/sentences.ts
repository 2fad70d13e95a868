import type * as english from "../../../src/kinds/sentences";

export const t: typeof english.t = {
  imported: "Importado",
  sprint: "Sprint",
  difficulties: { easy: "Fácil", medium: "Medio", hard: "Difícil", expert: "Experto" },
  grade: (size, difficulty) => `${size}×${size} ${difficulty.toLowerCase()}`,
  gradedTitle: (title, grade) => `${title} ${grade}`,
};
