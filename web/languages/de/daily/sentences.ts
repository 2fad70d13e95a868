import type * as english from "../../../src/daily/sentences";
import { rich } from "../../../src/text/catalogue";
import { date } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";

const inUtc = (day: Date, style: Intl.DateTimeFormatOptions) => date(day, { ...style, timeZone: "UTC" });

export const t: typeof english.t = {
  daily: "Tagesrätsel",
  noSuchDaily: "Tagesrätsel nicht gefunden",
  todaysPuzzles: "Die Rätsel des Tages",
  sameForEveryone: "Für alle dieselben",
  terms:
    "Pro Rätsel hast du einen gewerteten Versuch. Die Uhr startet beim Aufdecken und läuft weiter, wenn du den Tab schließt. Tipps kosten Zeit. Der Tag wechselt um 00:00 UTC. Frühere Rätsel findest du im Archiv neben der jeweiligen Rangliste.",
  startHere: "Zum Einstieg",
  solversToday: "Heute gelöst",
  yourStreak: "Deine Serie",
  bestStreak: "Beste Serie",
  rules: "Regeln",
  play: "Spielen",
  resume: "Fortsetzen",
  rankedUnderWay: (number) => `Deine Uhr läuft bei Nr. ${number}. Der Versuch zählt noch für jenen Tag.`,
  unrankedUnderWay: (number) => `Deine Uhr läuft bei Nr. ${number}, ungewertet.`,
  yourResult: "Dein Ergebnis",
  newPuzzlesIn: (time) => rich`Neue Rätsel in ${time}`,
  timeToNext: "Zeit bis zu den nächsten Rätseln",
  // It follows the "in" of newPuzzlesIn, so it is in the dative.
  daysLeft: (days) => plural(days, { one: "1 Tag", other: `${days} Tagen` }),
  thisWeeksPuzzle: "Das Rätsel der Woche",

  statuses: {
    ready: "Noch nicht gespielt",
    solving: "Deine Uhr läuft",
    gave_up: "Aufgegeben",
    unfinished: "Zeit abgelaufen",
  },
  solvedIn: (time) => `Gelöst in ${time}`,
  solvedTooFast: (time) => `Gelöst in ${time}, zu schnell für die Wertung`,
  solvedVoided: (time) => `Gelöst in ${time}, aber annulliert`,

  teaser: "Tagesrätsel",
  teaserLoading: "Jeden Tag neu, für alle gleich.",
  teaserAllPlayed: "Alle gespielt. Morgen gibt es neue.",
  teaserRunning: (puzzle) => `${puzzle}. Deine Uhr läuft.`,
  teaserStreak: (puzzle, days) =>
    `${puzzle}. Halte deine Serie von ${plural(days, { one: "1 Tag", other: `${days} Tagen` })}.`,

  number: (number) => `Nr. ${number}`,
  numbered: (number) => `Tagesrätsel Nr. ${number}`,
  numberedUnranked: (number) => `Tagesrätsel Nr. ${number}, ungewertet`,
  costOfGivingUp:
    "Das ist heute dein einziger Versuch. Du bekommst keine Zeit in der Rangliste, und der Tag zählt nicht für deine Serie.",
  streakLength: (n) => plural(n, { one: "1 Tag", other: `${n} Tage` }),
  oneAttempt: "Du hast einen Versuch. Nach dem Start läuft die Uhr weiter, auch wenn du den Tab schließt.",
  manyAttempts: "Der Tag dieses Rätsels ist vorbei. Spiele es, so oft du willst.",
  hintsCost: (cost) => `Jeder Tipp kostet ${cost}.`,
  hintRules: { off: "Es gibt keine Tipps.", free: "Tipps kosten nichts." },
  howToPlay: "So geht’s",
  start: "Start",
  waitingForPlayer: "Dieser Versuch wurde noch nicht gestartet.",
  playTodays: "Zum heutigen Rätsel",
  notNow: "Jetzt nicht",

  result: "Ergebnis des Tagesrätsels",
  tooFast:
    "Diese Zeit ist schneller, als dieser Server einem Menschen zutraut. Sie zählt weder für die Rangliste noch für deine Serie.",
  voided:
    "Der Betreiber dieses Servers hat das Ergebnis annulliert. Es zählt weder für die Rangliste noch für deine Serie.",
  ranked: "Gewertet",
  unranked: "Ungewertet",
  unrankedAttempt: "Dieser Versuch ist ungewertet: Beim Start war der Tag des Rätsels schon vorbei.",
  attemptUsed:
    "Das war dein einziger gewerteter Versuch. Ist der Tag vorbei, kannst du das Rätsel im Archiv noch einmal spielen.",
  streak: "Serie",
  textToShare: "Text zum Teilen",
  share: "Teilen",
  copyResult: "Ergebnis kopieren",
  sharedHeading: (number, puzzle) => `Gridrace Nr. ${number} · ${puzzle}`,
  sharedStreak: (days) => plural(days, { one: "Serie: 1 Tag", other: `${days} Tage in Folge` }),
  shared: {
    hints: (n) => (n === 0 ? "ohne Tipps" : plural(n, { one: "1 Tipp", other: `${n} Tipps` })),
    unranked: "ungewertet",
  },

  days: "Tage",
  dayBefore: "Voriger Tag",
  dayAfter: "Nächster Tag",
  yourAttempt: "Dein Versuch",
  yourTime: "Deine Zeit",
  rankOf: (total) => `Platz von ${total}`,
  joint: (place) => `${place} (geteilt)`,
  beaten: "Schneller als",
  solvers: "Im Ziel",
  onlyYou: "Nur du",
  playUnranked: "Ungewertet spielen",
  dayOver: "Dieser Tag ist vorbei. Ein neuer Versuch zählt weder für die Rangliste noch für deine Serie.",
  leaderboard: "Rangliste",
  whoseTimes: "Wessen Zeiten",
  everyone: "Alle",
  yourGroups: "Deine Gruppen",
  groupsPage: "Zur Seite der Gruppe",
  placeOf: (place, solvers) => `${place} von ${solvers}`,
  time: "Zeit",
  noTimesToday: "Heute gibt es noch keine gewertete Zeit.",
  noTimesThatDay: "An diesem Tag gab es keine gewertete Zeit.",
  times: "Zeiten",
  solversByTime: "Lösungen nach Zeit",
  you: "du",
  under: (time) => `Unter ${time}`,
  between: (from, to) => `${from} bis ${to}`,
  orMore: (time) => `Ab ${time}`,

  archive: "Archiv",
  archiveHelp:
    "Wähle einen Tag, um seine Zeiten zu sehen oder ihn ungewertet zu spielen. Gelöste Tage sind abgehakt, gewertete zusätzlich ausgefüllt.",
  monthBefore: "Voriger Monat",
  monthAfter: "Nächster Monat",
  weekRange: (first, last) => `Wochen ${first} bis ${last}`,
  weekdayLetters: ["Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"],
  dayName: (day) => inUtc(day, { dateStyle: "full" }),
  monthName: (day) => inUtc(day, { month: "long", year: "numeric" }),
  solvedDay: {
    ranked: (day) => `${day}, gelöst und gewertet`,
    unranked: (day) => `${day}, gelöst, ungewertet`,
  },
};

export const weekly: typeof english.weekly = {
  solversToday: "Gelöst",
  rankedUnderWay: (number) => `Deine Uhr läuft bei Nr. ${number}. Der Versuch zählt noch für jene Woche.`,
  newPuzzlesIn: (time) => rich`Neues Wochenrätsel in ${time}`,
  timeToNext: "Zeit bis zum nächsten Wochenrätsel",
  numbered: (number) => `Wochenrätsel Nr. ${number}`,
  numberedUnranked: (number) => `Wochenrätsel Nr. ${number}, ungewertet`,
  costOfGivingUp:
    "Das ist diese Woche dein einziger Versuch. Du bekommst keine Zeit in der Rangliste, und die Woche zählt nicht für deine Serie.",
  streakLength: (n) => plural(n, { one: "1 Woche", other: `${n} Wochen` }),
  manyAttempts: "Die Woche dieses Rätsels ist vorbei. Spiele es, so oft du willst.",
  playTodays: "Zum Rätsel dieser Woche",
  unrankedAttempt: "Dieser Versuch ist ungewertet: Beim Start war die Woche des Rätsels schon vorbei.",
  attemptUsed:
    "Das war dein einziger gewerteter Versuch. Ist die Woche vorbei, kannst du das Rätsel im Archiv noch einmal spielen.",
  sharedHeading: (number, puzzle) => `Gridrace-Wochenrätsel Nr. ${number} · ${puzzle}`,
  sharedStreak: (weeks) => plural(weeks, { one: "Serie: 1 Woche", other: `${weeks} Wochen in Folge` }),
  days: "Wochen",
  dayBefore: "Vorige Woche",
  dayAfter: "Nächste Woche",
  dayOver: "Diese Woche ist vorbei. Ein neuer Versuch zählt weder für die Rangliste noch für deine Serie.",
  noTimesToday: "Diese Woche gibt es noch keine gewertete Zeit.",
  noTimesThatDay: "In dieser Woche gab es keine gewertete Zeit.",
  archiveHelp:
    "Wähle eine Woche, um ihre Zeiten zu sehen oder sie ungewertet zu spielen. Gelöste Wochen sind abgehakt, gewertete zusätzlich ausgefüllt.",
  monthBefore: "Frühere Wochen",
  monthAfter: "Spätere Wochen",
  dayName: (monday) => `Woche vom ${inUtc(monday, { dateStyle: "long" })}`,
};
