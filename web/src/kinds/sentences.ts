export const t = {
  imported: "Imported",
  sprint: "Sprint",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  grade: (size: number, difficulty: string) => `${size}×${size} ${difficulty.toLowerCase()}`,
  gradedTitle: (title: string, grade: string) => `${title} ${grade}`,
};
