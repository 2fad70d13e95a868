import type * as english from "../../../../src/kinds/heyawake/sentences";
import { list } from "../../../../src/text/intl";
import { plural } from "../../../../src/text/plural";

const sideNames = { above: "oben", right: "rechts", below: "unten", left: "links" };

export const t: typeof english.t = {
  title: "Heyawake",
  goal: "Schwärze in jedem Gebiet so viele Felder, wie seine Zahl angibt. Schwarzfelder teilen nie eine Kante, alle weißen hängen zusammen.",
  howTo: {
    touch: "Tippen schwärzt. Mit „Punkt“ notierst du weiße Felder.",
    mouse: "Klicken schwärzt. Ein Rechtsklick notiert ein weißes Feld mit einem Punkt.",
  },
  keyHelp: "Pfeile bewegen, Leertaste schwärzt, D setzt einen Punkt, Entf leert. Umschalt+Pfeile wählen aus.",
  shade: "Schwarz",
  dot: "Punkt",
  threeWhites: "Drei Weiße",
  threeWhitesRule: "Drei oder mehr Weiße in einer Reihe müssen alle im selben Gebiet liegen.",
  nikoli: "Nikoli",
  nikoliRule: "Eine weiße Reihe darf eine Grenze kreuzen, nie zwei.",

  cell: (room, roomCells, clue, borders) => {
    const place = [
      plural(roomCells, {
        one: `Gebiet ${room} mit 1 Feld`,
        other: `Gebiet ${room} mit ${roomCells} Feldern`,
      }),
      clue === undefined ? "keine Zahl" : `Zahl ${clue}`,
      borders.length > 0 ? `Grenze ${list(borders.map((side) => sideNames[side]))}` : "keine Grenze",
    ].join(", ");
    return { white: `weiß, ${place}`, black: `schwarz, ${place}`, dot: `Punkt, ${place}` };
  },

  touching: (blacks) => `Diese ${blacks} Schwarzfelder grenzen aneinander.`,
  cutOff: (whites) =>
    plural(whites, {
      one: "Dieses weiße Feld ist vom Rest abgetrennt.",
      other: `Diese ${whites} weißen Felder sind vom Rest abgetrennt.`,
    }),
  run: (whites, direction, borders) => {
    const way = direction === "across" ? "waagerecht" : "senkrecht";
    const crossed = plural(borders, { one: "1 Gebietsgrenze", other: `${borders} Gebietsgrenzen` });
    return `Diese ${whites} weißen Felder kreuzen ${way} ${crossed}, also muss eines schwarz sein.`;
  },
  wrongCount: (blacks, clue) =>
    plural(blacks, {
      one: `Dieses Gebiet hat 1 Schwarzfeld, aber seine Zahl ist ${clue}.`,
      other: `Dieses Gebiet hat ${blacks} Schwarzfelder, aber seine Zahl ist ${clue}.`,
    }),
};
