import type * as english from "../../../../src/kinds/shikaku/sentences";
import { list } from "../../../../src/text/intl";
import { plural } from "../../../../src/text/plural";

const sideNames = { above: "oben", right: "rechts", below: "unten", left: "links" };

export const t: typeof english.t = {
  title: "Shikaku",
  subtitle: "Rechtecke",
  goal: "Zerlege das ganze Gitter in Rechtecke, ohne Lücken und Überlappungen.",
  howTo: {
    touch: "Ziehe ein Rechteck auf. Erneutes Zeichnen löscht es.",
    mouse: "Ziehe ein Rechteck auf. Erneutes Zeichnen oder ein Rechtsklick löscht es.",
  },
  keyHelp: "Pfeile bewegen, Umschalt+Pfeile wählen aus, Leertaste zeichnet, Entf löscht.",
  ruleName: "Je eine Zahl",
  rule: "Ein Rechteck enthält eine Zahl und hat so viele Felder.",
  draw: "Stift",
  erase: "Radierer",
  edges: "Kante",
  edgesHelp: {
    touch: "Tippe auf eine Kante oder ziehe die Linien entlang. Noch einmal löscht.",
    mouse: "Klicke auf eine Kante oder ziehe die Linien entlang. Noch einmal oder ein Rechtsklick löscht.",
    keys: "I, J, K und L markieren die Kante oben, links, unten und rechts, die Leertaste alle ringsum.",
  },

  cell: (clue, cover) => {
    const place = cover
      ? `in einem Rechteck von ${cover[2]} mal ${cover[3]} ab Zeile ${cover[0] + 1}, Spalte ${cover[1] + 1}`
      : "frei";
    if (clue === undefined) return place;
    return clue < 0 ? `beliebige Zahl, ${place}` : `Zahl ${clue}, ${place}`;
  },
  cellWithEdgeMarks: (cell, sides) => `${cell}, Kante ${list(sides.map((side) => sideNames[side]))} markiert`,

  overlap: "Dieses Rechteck überlappt ein anderes.",
  noNumber: "Dieses Rechteck enthält keine Zahl.",
  manyNumbers: (numbers) => `Dieses Rechteck enthält ${numbers} Zahlen, erlaubt ist nur eine.`,
  wrongArea: (cells, clue) =>
    plural(cells, {
      one: `Dieses Rechteck hat 1 Feld, aber seine Zahl ist ${clue}.`,
      other: `Dieses Rechteck hat ${cells} Felder, aber seine Zahl ist ${clue}.`,
    }),
  uncovered: "Dieses Feld ist noch frei.",
  uncoveredWithOthers: (others) =>
    plural(others, {
      one: "Dieses Feld und 1 weiteres sind noch frei.",
      other: `Dieses Feld und ${others} weitere sind noch frei.`,
    }),
};
