import { plural } from "../text/plural";

export const t = {
  yourBoard: "Your board",
  yourBoardInTrial: "Your board, in a trial",
  changedInTrial: "Changed in this trial.",
  outlined: "Outlined.",
  marked: "Marked.",
  cellWithNotes: (cell: string, notes: string[]) => `${cell}. ${notes.join(" ")}`,
  ruleName: (name: string) => `${name}.`,

  toolSwitch: "Mode",
  actions: { undo: "Undo", redo: "Redo", reset: "Reset", check: "Check", hint: "Hint" },
  withKey: (label: string, key: string) => `${label} (${key})`,
  /** The Hint button while a hint is open and it would get another: its name, and the badge that shows that. */
  newHint: (seconds: number) => (seconds > 0 ? `New hint +${seconds} s` : "New hint"),
  newHintBadge: (seconds: number) => (seconds > 0 ? `New +${seconds} s` : "New"),
  hintCost: (seconds: number) => `+${seconds} s`,
  howToZoom: { touch: "Two fingers pan and zoom.", mouse: "Scroll to pan, Ctrl+scroll to zoom." },
  zoomOut: "Zoom out",
  zoomIn: "Zoom in",
  fit: "Fit the board",

  trial: "Trial",
  trialTitle: "Try a line, to keep or discard",
  keep: "Keep",
  keepTitle: "Keep the trial’s marks",
  discard: "Discard",
  discardTitle: "Go back to where the trial began",
  inTrial: "In a trial.",
  trialHelp: "Keep the new marks, or discard them all.",
  trialKeyHelp: "T keeps the new marks, and Q discards them all.",
  trialBegun: "Trial begun",
  trialKept: "Trial kept",
  trialDiscarded: "Trial discarded",
  /** For an undo, a redo or a reset that opens or closes a trial. */
  nowInTrial: (done: string) => `${done}. In a trial`,
  nowOutOfTrial: (done: string) => `${done}. No longer in a trial`,

  // A screen reader says nothing if a text stays the same, so a repeated action has a second wording.
  undone: { first: "Undone", again: "Undone again" },
  redone: { first: "Redone", again: "Redone again" },
  cleared: { first: "Board cleared", again: "Board cleared again" },
  hintApplied: (n: number) =>
    plural(n, { one: "Hint applied to 1 cell", other: `Hint applied to ${n} cells` }),
  toolChosen: (tool: string) => `${tool} mode`,
  selected: (height: number, width: number) => `${height} by ${width} selected, ${height * width} cells`,
  selectionCancelled: "Selection cancelled",

  remarks: "Remarks",
  apply: "Apply",
  solved: "Solved.",
  everyRuleMet: "Every rule is met.",
  hint: "Hint.",
  notSolvedYet: "Not solved yet.",
  checkResult: (faults: number, unfinished: number) => {
    const broken =
      faults === 0 ? "No rule is broken" : plural(faults, { one: "1 fault", other: `${faults} faults` });
    if (unfinished === 0) return `${broken}.`;
    return plural(unfinished, {
      one: `${broken}; 1 thing to finish.`,
      other: `${broken}; ${unfinished} things to finish.`,
    });
  },
  nearMiss: (problem: string) => `${problem} Check shows it all.`,
  faultAndMore: (fault: string, more: number) => `${fault} Check lists ${more} more.`,
};
