import { t, weekly } from "./sentences";

/** Whether a series has a puzzle a week. In all else it is a daily. */
export function isWeekly(id?: string): boolean {
  return id === "weekly";
}

const weeklySentences = { ...t, ...weekly };

/** The sentences for a series, which speak of its days or of its weeks. */
export function sentencesFor(id?: string): typeof t {
  return isWeekly(id) ? weeklySentences : t;
}
