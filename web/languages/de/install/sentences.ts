import type * as english from "../../../src/install/sentences";

export const t: typeof english.t = {
  offline: "Du bist offline",
  explanation:
    "Gridrace erreicht seinen Server nicht. Sobald das wieder klappt, geht es hier von selbst weiter.",
  movesAreKept: "Falls du in einem Rennen warst: Deine Züge sind gespeichert, und die Uhr läuft weiter.",
  tryAgain: "Erneut versuchen",
};
