import type * as english from "../../../../src/kinds/heyawake/lesson-sentences";

export const t: typeof english.t = {
  numbers: {
    title: "Zahlen zählen Schwarzfelder",
    text: "Ein Gebiet mit Zahl enthält genau so viele Schwarzfelder. Eines ohne Zahl darf beliebig viele enthalten.",
  },
  neverTouch: {
    title: "Schwarzfelder grenzen nie aneinander",
    text: "Sie dürfen sich diagonal berühren, aber nie an einer Kante.",
  },
  connected: {
    title: "Weiße Felder hängen zusammen",
    text: "Alle weißen Felder hängen orthogonal zusammen: Du kommst waagerecht und senkrecht von jedem zu jedem.",
  },
  contrast: {
    title: "Zwei Regeln, zwei Rätsel",
    text: "Für Reihen weißer Felder gibt es bei Heyawake zwei Regeln. Die von Nikoli gilt in Büchern und auf puzz.link. „Drei Weiße“ ist strenger. Im Rennen siehst du immer, welche gilt.",
  },
  neighbours: {
    title: "Nachbarn",
    text: "Die Felder neben einem Schwarzfeld sind weiß.",
  },
  count: {
    title: "Abzählen",
    text: "Hat ein Gebiet seine Zahl erreicht, ist der Rest weiß. Braucht es alle offenen Felder, sind sie schwarz.",
  },
  lastCell: {
    title: "Das letzte Feld einer Reihe",
    text: "Noch ein weißes Feld ergäbe eine verbotene Reihe, also ist das markierte Feld schwarz.",
  },
  stockRooms: {
    title: "Standardgebiete",
    text: "Manche Gebiete haben nur eine Lösung. Eine 2 in einem Dreierstreifen belegt beide Enden, eine 5 im 3×3 die Ecken und die Mitte.",
  },
  cornerTwo: {
    title: "Eine 2 in der Ecke",
    text: "In einem 2×2 in der Ecke würde die andere Diagonale das Eckfeld einschließen.",
  },
  wayOut: {
    title: "Ausweg",
    text: "Hat ein weißes Feld nur noch einen offenen Nachbarn, muss dieser weiß sein.",
  },
  cut: {
    title: "Trennwand",
    text: "Wäre das markierte Feld schwarz, liefe eine diagonale Wand von Rand zu Rand. Also ist es weiß.",
  },
  patterns: {
    title: "Muster",
    text: "Geh durch, wie sich ein Gebiet noch füllen lässt. Diese 2 hat zwei Möglichkeiten, und beide schwärzen das markierte Feld.",
  },
  contradiction: {
    title: "Widerspruch",
    text: "Angenommen, das markierte Feld ist schwarz. Dann belegt die 1 ihr rechtes Feld, und die Ecke ist eingeschlossen. Also ist es weiß.",
  },
  nikoliStarter:
    "Wähle ein Feld, um es zu schwärzen. Beginne mit der 2 oben: Zwei Schwarzfelder passen nur auf eine Art in ihr Gebiet.",
  threeWhitesStarter:
    "Wähle ein Feld, um es zu schwärzen. Beginne mit der 0: Ihre beiden Felder sind weiß, also müssen die Felder darüber und darunter schwarz sein.",
  nikoliRuleTitle: "Höchstens eine Grenze",
  threeWhitesRuleTitle: "Drei Weiße, ein Gebiet",
  ruleAndDots: (rule) => `${rule} Ein Punkt ist deine Notiz, dass ein Feld weiß ist.`,
  insideOneRoom: "In einem Gebiet",
  twoAcrossBorder: "Zwei Felder über eine Grenze",
  threeAcrossBorder: "Drei Felder über eine Grenze",
  acrossTwoBorders: "Über zwei Gren\u00adzen",
  controls: [
    ["Feld schwärzen oder leeren", { touch: "Antippen", mouse: "Anklicken" }, "Leertaste oder Enter"],
    [
      "Punkt auf ein weißes Feld setzen",
      { touch: "Im Modus „Punkt“ antippen", mouse: "Rechtsklick, oder Klick im Modus „Punkt“" },
      "D",
    ],
    [
      "Viele Felder markieren",
      "Ziehen: Das erste Feld gibt die Markierung vor",
      "Umschalt + Pfeile, dann eine Taste",
    ],
    ["Markierung entfernen", "Im selben Modus noch einmal wählen", "Rücktaste oder Entf"],
  ],
  tips: [
    "Beginne mit den Nullen und mit Gebieten, deren Zahl für ihre Größe hoch ist.",
    "Setze Punkte auf Felder, die sicher weiß sind. Nötig sind sie nie, aber verbotene Reihen fallen so sofort auf.",
    "Schau nach jedem Schwarzfeld seine Diagonalen entlang: Schließt sich dort bald eine Wand?",
    "Auch Gebiete ohne Zahl sind wichtig: Ihre Grenzen erzwingen Schwarzfelder.",
    "Raten musst du nie. Wenn du feststeckst, verfolge jede Reihe von Punkten bis zu ihrem Ende.",
  ],
};
