import type * as english from "../../../src/puzzlefile/sentences";

export const t: typeof english.t = {
  yourPuzzle: "Dein Rätsel",
  example: "https://puzz.link/p?…",
  help: (kB) =>
    `Füge einen Link (puzz.link, pzv.jp oder Penpa+), ein Zahlengitter, eine Tatham-Spiel-ID oder einen Gridrace-Datensatz ein. Als Datei gehen Text, CSV, pzprv3 und das Format von janko.at, bis ${kB} kB. Das Rätsel darf bis zu 50×50 groß sein und muss genau eine Lösung haben.`,
  chooseFile: "Datei wählen",
  orDrop: "oder hier ablegen",
  dropNow: "Datei zum Einlesen ablegen",
  fileRead: (name) => `„${name}“ eingelesen.`,
  restore: "Vorigen Text zurückholen",
  nothingPasted: "Füge zuerst ein Rätsel ein oder wähle seine Datei.",
  textTooLarge: (kB) => `Das sind mehr als ${kB} kB Text. Gib nur das Rätsel an und versuche es noch einmal.`,
  fileTooLarge: (name, kB) =>
    `„${name}“ enthält mehr als ${kB} kB Text. Wähle eine Datei, in der nur das Rätsel steht.`,
  fileEmpty: (name) => `„${name}“ ist leer. Wähle eine andere Datei.`,
  notText: (name) =>
    `„${name}“ ist kein reiner Text. Speichere eine Tabelle als CSV oder kopiere ihre Zellen hierher.`,
  unreadable: (name) =>
    `„${name}“ ließ sich nicht öffnen. Wähle die Datei erneut oder füge ihren Inhalt ein.`,
  severalFiles: "Lege immer nur eine Datei ab.",

  copyRecord: "Datensatz kopieren",
  download: "Rätsel herunterladen",
};
