import { explainServerError } from "../api/reasons";
import type { ListedPuzzle, PuzzleList } from "../wire";
import type { PlannedRound } from "./plan";
import { t } from "./sentences";

export interface BadLine {
  /** From 1. */
  line: number;
  /** The line, and those after it that belong to the same puzzle, as a grid's rows do. */
  text: string;
  cause: string;
}

export interface CheckedList {
  good: ListedPuzzle[];
  bad: BadLine[];
}

/** Adds to the server's verdicts what only the plan can tell: a puzzle that it has already, or has no room for. */
export function checkList(text: string, list: PuzzleList, rounds: PlannedRound[], room: number): CheckedList {
  const lines = text.split(/\r\n?|\n/);
  const starts = [...list.puzzles, ...list.faults].map(({ line }) => line);
  const badLine = (line: number, cause: string) => {
    const next = Math.min(lines.length + 1, ...starts.filter((start) => start > line));
    return {
      line,
      cause,
      text: lines
        .slice(line - 1, next - 1)
        .join("\n")
        .trimEnd(),
    };
  };
  const bad = list.faults.map(({ line, error }) => badLine(line, explainServerError(error)));
  const good: ListedPuzzle[] = [];
  const seen = new Set(rounds.map(({ puzzle }) => JSON.stringify(puzzle)));
  for (const listed of list.puzzles) {
    const record = JSON.stringify(listed.puzzle);
    if (seen.has(record)) bad.push(badLine(listed.line, t.list.repeated));
    else if (good.length >= room) bad.push(badLine(listed.line, t.list.noRoom));
    else good.push(listed);
    seen.add(record);
  }
  return { good, bad: bad.sort((a, b) => a.line - b.line) };
}

/** What stays in the field once the good lines have become rounds, with its faults numbered afresh. */
export function remainder({ bad }: CheckedList): { text: string; bad: BadLine[] } {
  const lines: string[] = [];
  const renumbered = bad.map((fault) => {
    const line = lines.length + 1;
    const own = fault.text.split("\n");
    lines.push(...own);
    if (own.length > 1) lines.push(""); // or two grids would read as one
    return { ...fault, line };
  });
  return { text: lines.join("\n").trimEnd(), bad: renumbered };
}
