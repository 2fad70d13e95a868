// A series has a puzzle each day or each week. In all else the weekly is a daily, so other folders ask here.
import type { DailyRef } from "../wire";
import { t, weekly } from "./sentences";

export function isWeekly(id?: string): boolean {
  return id === "weekly";
}

const weeklySentences = { ...t, ...weekly };

/** The sentences for a series, which speak of its days or of its weeks. */
export function sentencesFor(id?: string): typeof t {
  return isWeekly(id) ? weeklySentences : t;
}

/** "Daily #9" or "Weekly #2" */
export function dailyName(daily?: DailyRef): string {
  return sentencesFor(daily?.id).numbered(daily?.number ?? 0);
}
