import type * as english from "../../../../src/kinds/shikaku/lesson-sentences";

export const t: typeof english.t = {
  oneNumberEach: {
    title: "Je eine Zahl",
    text: "Jedes Rechteck enthält genau eine Zahl: nie zwei und nie keine. Auch Quadrate sind Rechtecke.",
  },
  area: {
    title: "Die Zahl ist die Fläche",
    text: "Eine 4 braucht vier Felder, als Quadrat oder als Streifen. Sie darf in jedem davon stehen.",
  },
  noGaps: {
    title: "Ohne Lücke, ohne Überlappung",
    text: "Das Rätsel ist gelöst, wenn jedes Feld in genau einem Rechteck liegt.",
  },
  forcedOne: {
    title: "Die Eins",
    text: "Eine 1 belegt ihr eigenes Feld und sonst nichts.",
  },
  squeeze: {
    title: "Enge an Ecke und Rand",
    text: "Der Rand schließt Formen aus. Hochkant hat diese 4 keinen Platz, und Zahlen blockieren ihre Zeile und das Quadrat darüber.",
  },
  onlyRectangle: {
    title: "Einziges Rechteck",
    text: "Jedes gesetzte Rechteck blockiert andere. Die 3 kann nicht mehr nach unten, also liegt sie quer.",
  },
  onlyReach: {
    title: "Reichweite",
    text: "Frag dich, welche Zahl ein leeres Feld belegen kann. Nur die 6 erreicht diese Ecke, und das nur auf eine Art.",
  },
  reservedCells: {
    title: "Reservierte Felder",
    text: "Wie die 3 auch liegt, sie belegt das markierte Feld. Die 2 darunter kann also nicht nach oben und muss nach links.",
  },
  contradiction: {
    title: "Widerspruch",
    text: "Probiere eine Form im Kopf aus. Geht die 2 nach links oder unten, kann nichts die markierte Ecke belegen. Also geht sie nach rechts.",
  },
  starter:
    "Ziehe von einer Ecke eines Rechtecks zur gegenüberliegenden. Beginne mit der 4 oben links: Für sie passt nur eine Form.",
  controls: [
    ["Rechteck zeichnen", "Von Ecke zu Ecke ziehen", "Umschalt + Pfeile, dann Leertaste, Enter, D oder 1"],
    ["Ein Feld zeichnen", { touch: "Antippen", mouse: "Anklicken" }, "Leertaste, Enter, D oder 1"],
    [
      "Löschen",
      {
        touch: "Erneut zeichnen oder mit „Radierer“ antippen",
        mouse: "Erneut zeichnen, mit rechts ziehen oder mit „Radierer“ anklicken",
      },
      "Rücktaste, Entf, X, E oder 0",
    ],
    [
      "Kante als Notiz markieren",
      "Im Modus „Kante“ wählen oder über die Linien ziehen",
      "I, J, K oder L: oben, links, unten oder rechts",
    ],
    ["Auswahl aufheben", "", "Esc"],
  ],
  tips: [
    "Beginne mit den großen Zahlen. Sie passen an die wenigsten Stellen.",
    "Eine 2, 3, 5 oder 7 ist immer ein gerader Streifen.",
    "Arbeite dich von den Ecken und Rändern nach innen vor.",
    "Schau neben dein letztes Rechteck: Oft erzwingt eines das nächste.",
    "Raten musst du nie. Wenn die Zahlen nichts hergeben, sieh dir die leeren Felder an.",
  ],
};
