import type * as english from "../../../src/install/sentences";

export const t: typeof english.t = {
  offline: "Du bist offline",
  explanation:
    "Gridrace erreicht seinen Server nicht. Sobald es wieder klappt, geht es hier von selbst weiter.",
  movesAreKept: "Falls du im Rennen warst: Deine Züge bleiben erhalten, und die Uhr läuft weiter.",
  tryAgain: "Erneut versuchen",
};
