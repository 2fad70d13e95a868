import type * as english from "../../../src/kinds/sentences";

export const t: typeof english.t = {
  imported: "持ち込み",
  sprint: "スプリント",
  difficulties: { easy: "初級", medium: "中級", hard: "上級", expert: "超上級" },
  grade: (size, difficulty) => `${size}×${size} ${difficulty}`,
  gradedTitle: (title, grade) => `${title} ${grade}`,
};
