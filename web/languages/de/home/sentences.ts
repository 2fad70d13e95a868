import type * as english from "../../../src/home/sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  heading: (emphasis) => rich`Ein Rätsel. ${emphasis("Wer löst es zuerst?")}`,
  pitch: "Löse frische Logikrätsel um die Wette, gegen Fremde oder im Freundeskreis. Ohne Registrierung.",
  practise: "Jetzt üben",
  learn: "Regeln lernen",
  sprint: "Sprint",
  sprintText: (kind) => `${kind}: möglichst viele in drei Minuten`,
  sprintAlone: "Allein sprinten",
  sprintWithFriends: "Zusammen sprinten",
  quickMatch: "Schnelles Spiel",
  quickMatchText: "In 10 Sekunden gegen Mensch oder Bot",

  yourRaces: (n) => plural(n, { one: "Dein offenes Rennen", other: "Deine offenen Rennen" }),
  room: (code) => `Raum ${code}`,
  eventRound: (round) => `Runde ${round} deines Turniers`,
  untimed: "ohne Uhr",
  minutesLeft: (n) => (n === 0 ? "noch weniger als 1 min" : `noch ${n} min`),
  resume: "Fortsetzen",

  newRace: "Neues Rennen",
  raceFriends: "Im Freundeskreis spielen",
  reachingServer: "Verbinde mit dem Server …",
  createRoom: "Raum erstellen",
  importPuzzle: "Eigenes Rätsel verwenden",
  generatePuzzle: "Doch ein neues Rätsel nehmen",
  checkingPuzzle: "Rätsel wird geprüft …",

  haveCode: "Du hast einen Code?",
  typeCode: "Gib deinen Code ein",
  typeCodeHelp: "Er steht auf der Leinwand oder in deiner Einladung.",
  codeOrLink: "Code/Link",
  join: "Beitreten",
  badCode:
    "Gib den sechsstelligen Code eines Raums oder den achtstelligen eines Turniers ein, oder füge den Link ein.",
  makeGroup: (link) =>
    rich`${link("Gründe eine Gruppe")} und spiele die Tagesrätsel gegen Leute, die du kennst.`,
  runEvent: (link) => rich`${link("Richte ein Turnier aus")}, für Klasse, Verein oder Stream.`,
};
