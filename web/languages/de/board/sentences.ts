import type * as english from "../../../src/board/sentences";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  yourBoard: "Dein Gitter",
  yourBoardInTrial: "Dein Gitter, in einer Probe",
  changedInTrial: "In dieser Probe geändert.",
  outlined: "Umrandet.",
  marked: "Markiert.",
  cellWithNotes: (cell, notes) => `${cell}. ${notes.join(" ")}`,
  ruleName: (name) => `${name}.`,

  toolSwitch: "Modus",
  actions: { undo: "Zurück", redo: "Vor", reset: "Leeren", check: "Prüfen", hint: "Tipp" },
  withKey: (label, key) => `${label} (${key})`,
  newHint: (seconds) => (seconds > 0 ? `Neuer Tipp +${seconds} s` : "Neuer Tipp"),
  newHintBadge: (seconds) => (seconds > 0 ? `Neu +${seconds} s` : "Neu"),
  hintCost: (seconds) => `+${seconds} s`,
  howToZoom: {
    touch: "Mit zwei Fingern verschieben und zoomen.",
    mouse: "Scrollen verschiebt, Strg+Scrollen zoomt.",
  },
  zoomOut: "Verkleinern",
  zoomIn: "Vergrößern",
  fit: "Gitter einpassen",

  trial: "Probe",
  trialTitle: "Etwas ausprobieren, dann behalten oder verwerfen",
  keep: "Behalten",
  keepTitle: "Die Einträge der Probe behalten",
  discard: "Verwerfen",
  discardTitle: "Zurück zum Beginn der Probe",
  inTrial: "Probe läuft.",
  trialHelp: "Behalte die neuen Einträge oder verwirf sie alle.",
  trialKeyHelp: "T behält die neuen Einträge, Q verwirft sie alle.",
  trialBegun: "Probe begonnen",
  trialKept: "Probe behalten",
  trialDiscarded: "Probe verworfen",
  nowInTrial: (done) => `${done}. Probe läuft`,
  nowOutOfTrial: (done) => `${done}. Probe beendet`,

  undone: { first: "Rückgängig gemacht", again: "Erneut rückgängig gemacht" },
  redone: { first: "Wiederhergestellt", again: "Erneut wiederhergestellt" },
  cleared: { first: "Gitter geleert", again: "Gitter erneut geleert" },
  hintApplied: (n) =>
    plural(n, { one: "Tipp für 1 Feld übernommen", other: `Tipp für ${n} Felder übernommen` }),
  toolChosen: (tool) => `Modus ${tool}`,
  selected: (height, width) =>
    `${height} mal ${width} ausgewählt, ${plural(height * width, { one: "1 Feld", other: `${height * width} Felder` })}`,
  selectionCancelled: "Auswahl aufgehoben",

  remarks: "Hinweise",
  apply: "Setzen",
  solved: "Gelöst.",
  everyRuleMet: "Alle Regeln sind erfüllt.",
  hint: "Tipp.",
  notSolvedYet: "Noch nicht gelöst.",
  checkResult: (faults, unfinished) => {
    const broken = faults === 0 ? "Keine Regel ist verletzt" : `${faults} Fehler`;
    if (unfinished === 0) return `${broken}.`;
    return plural(unfinished, {
      one: `${broken}; 1 Stelle ist noch offen.`,
      other: `${broken}; ${unfinished} Stellen sind noch offen.`,
    });
  },
  nearMiss: (problem) => `${problem} „Prüfen“ zeigt alles.`,
  faultAndMore: (fault, more) => `${fault} „Prüfen“ zeigt ${more} mehr.`,
};
