import { plural } from "../../text/plural";
import type { Side } from "./describe";

export const t = {
  title: "Heyawake",
  goal: "Shade cells so that each number counts its room’s shaded cells. Shaded cells never share an edge, and the rest stay connected.",
  howTo: {
    touch: "Tap to shade. Switch to Dot to note a white cell.",
    mouse: "Click to shade. Right-click to note a white cell with a dot.",
  },
  keyHelp: "Arrows move, Space shades, D sets a dot, Delete clears. Shift+arrows select.",
  shade: "Shade",
  dot: "Dot",
  threeWhites: "Three whites",
  threeWhitesRule: "Three or more whites in a line must all lie in one room.",
  nikoli: "Nikoli",
  nikoliRule: "A line of whites may cross one room border, never two.",

  /** What a cell says of itself under each mark. A room without a number has no `clue`. */
  cell: (room: number, roomCells: number, clue: number | undefined, borders: Side[]) => {
    const place = [
      plural(roomCells, { one: `room ${room} of 1 cell`, other: `room ${room} of ${roomCells} cells` }),
      clue === undefined ? "no number" : `number ${clue}`,
      borders.length > 0 ? `border ${borders.join(" and ")}` : "no border",
    ].join(", ");
    return { white: `white, ${place}`, black: `black, ${place}`, dot: `dot, ${place}` };
  },

  touching: (blacks: number) => `These ${blacks} black cells share an edge.`,
  cutOff: (whites: number) =>
    plural(whites, {
      one: "This white cell is cut off from the rest.",
      other: `These ${whites} white cells are cut off from the rest.`,
    }),
  run: (whites: number, direction: "across" | "down", borders: number) =>
    plural(borders, {
      one: `These ${whites} whites going ${direction} cross 1 room border, so one must be black.`,
      other: `These ${whites} whites going ${direction} cross ${borders} room borders, so one must be black.`,
    }),
  wrongCount: (blacks: number, clue: number) =>
    plural(blacks, {
      one: `This room has 1 black cell, but its number is ${clue}.`,
      other: `This room has ${blacks} black cells, but its number is ${clue}.`,
    }),
};
