import { isWeekly, sentencesFor } from "./period";
import { t } from "./sentences";

// Dates come from puzzle numbers and are read in UTC, so the device's clock and zone play no part.

const dayMs = 86_400_000;
const first = Date.UTC(2026, 0, 1);
const firstMonday = Date.UTC(2025, 11, 29);
const weeksToAPage = 28;

function dateOf(number: number): Date {
  return new Date(first + (number - 1) * dayMs);
}

/** "Friday 25 December 2026", or for the weekly series "Week of 21 December 2026". */
export function dayName(number: number, id?: string): string {
  const date = isWeekly(id) ? new Date(firstMonday + (number - 1) * 7 * dayMs) : dateOf(number);
  return sentencesFor(id).dayName(date);
}

/** Like `monthOf`, for the page of the weekly's archive that holds a puzzle. */
export function weeksAround(number: number) {
  const start = number - ((number - 1) % weeksToAPage);
  return { name: t.weekRange(start, start + weeksToAPage - 1), start, length: weeksToAPage, indent: 0 };
}

/** The month that holds a puzzle: its name, its first puzzle, its length, and the days before it since Monday. */
export function monthOf(number: number) {
  const date = dateOf(number);
  const start = number - date.getUTCDate() + 1;
  return {
    name: t.monthName(date),
    start,
    length: new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0)).getUTCDate(),
    indent: (dateOf(start).getUTCDay() + 6) % 7,
  };
}

/** "07:04:09", or "3 days" from two days up. The seconds round up, so that zero shows only when the time has come. */
export function timeLeft(ms: number): string {
  if (ms >= 2 * dayMs) return t.daysLeft(Math.floor(ms / dayMs));
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}
