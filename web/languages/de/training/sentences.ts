import { plural } from "../../../src/text/plural";
import type * as english from "../../../src/training/sentences";

export const t: typeof english.t = {
  drills: "Übungen",
  heading: "Eine Technik üben",
  introduction:
    "Jede Übung ist eine Stellung, in der nichts Einfacheres hilft. Mach einen Zug, dann kommt die nächste.",
  puzzles: "Rätsel",
  allTechniques: "Alle Techniken",
  lesson: "Zur Anleitung",
  drillOf: (technique) => `Übung: ${technique}`,

  anyTask: "Mach einen Zug, der logisch folgt.",
  graded: { proved: "Richtig!", unproved: "Noch nicht.", wrong: "Leider nein." },
  firstTry: "Auf Anhieb gefunden.",
  found: "Das folgt aus dieser Technik.",
  withHint: "Schaff es jetzt ohne Tipp.",
  unproved: "Das gehört zur Lösung, aber diese Technik beweist es nicht.",
  wrong: "Der Grund steht unter dem Gitter. Versuche etwas anderes.",
  why: "Warum:",
  whyNot: "Warum nicht:",
  takeBack: "Zurücknehmen",
  next: "Nächste Übung",
  skip: "Weiter",
  solved: "Gelöst",
  atFirstTry: "Auf Anhieb",

  times: "Bestzeiten und Schnitt",
  noTimes: "Löse ein Rätsel ohne Tipp, dann stehen hier deine Bestzeit und dein Schnitt.",
  best: "Bestzeit",
  average: "Schnitt",
  trend: {
    faster: (share) => `${share} schneller`,
    slower: (share) => `${share} langsamer`,
  },
  steady: "Konstant",
  noTrend: (solves) => `Noch ${solves} Rätsel bis zum Trend`,
  recentTimes: (times) => `Letzte Zeiten, die älteste zuerst: ${times}`,
  timesExplained:
    "Der Schnitt umfasst deine letzten 5 Lösungen, der Trend vergleicht ihn mit den 5 davor. Nicht mitgezählt werden Lösungen mit Tipp, importierte oder schon gesehene Rätsel sowie zu schnelle oder annullierte Zeiten. Deinen Schnitt siehst nur du.",
  showAll: (count) => `Alle ${count} zeigen`,
  showFewer: "Weniger zeigen",

  costs: "Wo du Zeit verlierst",
  noCosts: "Noch keine Denkpausen zum Auswerten. Nach ein paar Rennen stehen sie hier.",
  stalls: (count) => plural(count, { one: "1 Denkpause", other: `${count} Denkpausen` }),
  costsExplained: (races) =>
    plural(races, {
      one: "Die drei längsten Denkpausen deines letzten Rennens, geordnet nach dem Schritt, der zu finden war. Wähle einen, um ihn zu üben.",
      other: `Die jeweils drei längsten Denkpausen deiner letzten ${races} Rennen, geordnet nach dem Schritt, der zu finden war. Wähle einen, um ihn zu üben.`,
    }),
  stillReviewing: "Weitere Rennen werden ausgewertet …",
  allDrills: "Alle Übungen",

  firstOfItsSort: "Deine erste Zeit in dieser Größe und Stufe",
  newBest: (gap) => `Neue Bestzeit, um ${gap} verbessert`,
  equalsBest: "Bestzeit eingestellt",
  fasterThanAverage: (gap) => `${gap} schneller als dein aktueller Schnitt`,
  slowerThanAverage: (gap) => `${gap} langsamer als dein aktueller Schnitt`,
  equalsAverage: "Genau dein aktueller Schnitt",
};
