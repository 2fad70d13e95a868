import type * as english from "../../../src/learn/sentences";

export const t: typeof english.t = {
  learn: "Lernen",
  heading: "Lerne ein Rätsel in zwei Minuten",
  introduction: "Jedes hat wenige Regeln und genau eine Lösung, und raten musst du nie.",
  getFaster: "Schneller werden",
  aboutDrills:
    "Eine Übung ist eine kurze Stellung für eine einzige Technik. Nach ein paar davon erkennst du sie im Rennen früher.",
  chooseDrill: "Eine Technik üben",

  learnPuzzle: (puzzle) => `${puzzle} lernen`,
  rules: "Die Regeln",
  right: "Richtig",
  wrong: "Falsch",
  allowed: "Erlaubt",
  forbidden: "Verboten",
  tryIt: "Probier es aus",
  techniques: "Techniken",
  given: "Gegeben",
  suppose: "Annahme",
  therefore: "Also",
  tips: "Tipps für den Einstieg",
  practise: (puzzle) => `${puzzle} üben`,
  allPuzzles: "Alle Rätsel",

  controls: "Bedienung",
  pointer: { touch: "Finger", mouse: "Maus" },
  keyboard: "Tastatur",
  sharedControls: [
    ["Feld auswählen", "", "Pfeile"],
    ["Zug zurück, Zug vor", "Die Buttons", "Strg+Z, Strg+Y"],
    ["Prüfen, im Rennen auch Tipp", "Die Buttons", "C, H"],
    ["Etwas testen", "„Probe“, dann „Behalten“ oder „Verwerfen“", "T, dann T oder Q"],
    ["Modus wechseln", "Der Schalter unter dem Gitter", "M"],
  ],
};
