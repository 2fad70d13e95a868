import type * as english from "../../../src/board/sentences";
import { plural } from "../../../src/text/plural";

const cells = (n: number) => plural(n, { one: "1 casilla", other: `${n} casillas` });

export const t: typeof english.t = {
  yourBoard: "Tu tablero",
  yourBoardInTrial: "Tu tablero, en ensayo",
  changedInTrial: "Modificada en este ensayo.",
  outlined: "Recuadrada.",
  marked: "Marcada.",
  cellWithNotes: (cell, notes) => `${cell}. ${notes.join(" ")}`,
  ruleName: (name) => `${name}.`,

  toolSwitch: "Modo",
  actions: { undo: "Deshacer", redo: "Rehacer", reset: "Vaciar", check: "Revisar", hint: "Pista" },
  withKey: (label, key) => `${label} (${key})`,
  newHint: (seconds) => (seconds > 0 ? `Otra pista +${seconds} s` : "Otra pista"),
  newHintBadge: (seconds) => (seconds > 0 ? `Otra +${seconds} s` : "Otra"),
  hintCost: (seconds) => `+${seconds} s`,
  howToZoom: {
    touch: "Desplaza y amplía con dos dedos.",
    mouse: "Rueda para desplazar, Ctrl+rueda para ampliar.",
  },
  zoomOut: "Alejar",
  zoomIn: "Acercar",
  fit: "Ver todo el tablero",

  trial: "Ensayo",
  trialTitle: "Prueba una idea, y luego acéptala o descártala",
  keep: "Aceptar",
  keepTitle: "Conservar las marcas del ensayo",
  discard: "Descartar",
  discardTitle: "Volver al inicio del ensayo",
  inTrial: "En ensayo.",
  trialHelp: "Acepta las marcas nuevas o descártalas todas.",
  trialKeyHelp: "T acepta las marcas nuevas y Q las descarta todas.",
  trialBegun: "Ensayo iniciado",
  trialKept: "Ensayo aceptado",
  trialDiscarded: "Ensayo descartado",
  nowInTrial: (done) => `${done}. En ensayo`,
  nowOutOfTrial: (done) => `${done}. Fuera del ensayo`,

  undone: { first: "Deshecho", again: "Deshecho otra vez" },
  redone: { first: "Rehecho", again: "Rehecho otra vez" },
  cleared: { first: "Tablero vaciado", again: "Tablero vaciado otra vez" },
  hintApplied: (n) => `Pista aplicada a ${cells(n)}`,
  toolChosen: (tool) => `Modo ${tool}`,
  selected: (height, width) => `Selección de ${height} por ${width}, ${cells(height * width)}`,
  selectionCancelled: "Selección cancelada",

  remarks: "Comentarios",
  apply: "Aplicar",
  solved: "Resuelto.",
  everyRuleMet: "Se cumplen todas las reglas.",
  hint: "Pista.",
  notSolvedYet: "Aún sin resolver.",
  checkResult: (faults, unfinished) => {
    const broken =
      faults === 0
        ? "No se incumple ninguna regla"
        : plural(faults, { one: "1 error", other: `${faults} errores` });
    if (unfinished === 0) return `${broken}.`;
    return `${broken}; ${unfinished} ${plural(unfinished, { one: "cosa", other: "cosas" })} por terminar.`;
  },
  nearMiss: (problem) => `${problem} Más en Revisar.`,
  faultAndMore: (fault, more) => `${fault} ${more} más en Revisar.`,
};
