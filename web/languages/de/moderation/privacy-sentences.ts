import type * as english from "../../../src/moderation/privacy-sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

const withPlayer = "Solange dein Profil besteht";
const days = (n: number) => plural(n, { one: "1 Tag", other: `${n} Tage` });

export const t: typeof english.t = {
  privacy: "Datenschutz",
  lead: "Du spielst ohne Registrierung und ohne E-Mail. Es gibt weder Werbung noch Tracker, und nichts wird von anderen Websites geladen.",

  kept: "Was gespeichert wird, und wie lange",
  items: (replayDays) => [
    {
      what: "Dein Profil",
      detail:
        "Eine zufällige ID, dein Name, Ratings, Serien, Zeiten der Tagesrätsel, Bestzeiten und deine letzten 200 Rennen.",
      time: "180 Tage ab deinem letzten Besuch. Mit Notfallcode oder Passkey, bis du es löschst.",
    },
    {
      what: "Ranglisten",
      detail: "Deine ID bei jedem Rating und jeder Tagesrätsel-Zeit. Der Name stammt aus deinem Profil.",
      time: "Bis du deine Daten löschst",
    },
    {
      what: "Training und Sprints",
      detail:
        "Deine letzten Zeiten, welche Tagesrätsel du geübt hast, bei welchen Techniken du stockst, und deine Rekorde.",
      time: withPlayer,
    },
    {
      what: "Geräte",
      detail: "Browsertyp und System jedes Geräts, und wann es zuletzt benutzt wurde.",
      time: withPlayer,
    },
    {
      what: "Notfallcode und Passkeys",
      detail:
        "Ein Hash des Codes und der öffentliche Schlüssel jedes Passkeys. Mit beidem kann sich niemand anmelden. Dazu der Browsertyp, mit dem ein Passkey erstellt wurde, und wann er zuletzt benutzt wurde.",
      time: "Bis du sie entfernst",
    },
    {
      what: "Replays",
      detail:
        "Jeder Zug eines Rennens mit seiner Zeit, unter deiner ID. Wer den Link zu einem Replay hat, kann es ansehen.",
      time: replayDays > 0 ? `${days(replayDays)}. Die von Turnieren dauerhaft.` : "Dauerhaft",
    },
    {
      what: "Räume",
      detail: "Namen, Züge und Reaktionen.",
      time: "24 Stunden ab der letzten Aktivität. Beim Wochenrätsel bis zum Ende seiner Woche. Eine Liste der Ergebnisse, ohne Namen, bleibt 48 Stunden.",
    },
    {
      what: "Zuletzt gespielt",
      detail: "Welche Rätsel du gesehen und versucht hast, und gegen wen du heute angetreten bist.",
      time: "Bis zu 30 Tage",
    },
    {
      what: "Gruppen",
      detail: "Der Name einer Gruppe, und dass du Mitglied bist. Wer dazugehört, sehen nur ihre Mitglieder.",
      time: "Bis du austrittst oder die Gruppe gelöscht wird. Wirst du entfernt, behält sie deine ID, bis ihr Link erneuert wird.",
    },
    {
      what: "Turniere",
      detail:
        "Deine Ergebnisse und dein Name im jeweiligen Turnier. Wer seinen Code hat, kann die Tabelle sehen.",
      time: "Dauerhaft, dein Name nur, bis du deine Daten löschst. Bei einem Turnier, das nie startet, 90 Tage.",
    },
    {
      what: "Meldungen",
      detail:
        "Wer welchen Namen oder welches Ergebnis gemeldet hat, und Durchgänge, die zur Prüfung durch die Moderation markiert sind.",
      time: "30 Tage für die Moderation sichtbar, spätestens nach 60 gelöscht",
    },
    {
      what: "Entscheidungen der Moderation",
      detail:
        "Wer wann was gegenüber wem entschieden hat. Ein gemeldeter oder ersetzter Name bleibt bei seinem Profil gespeichert.",
      time: "Die letzten 2.000 Entscheidungen der Website",
    },
  ],

  seen: "Was andere sehen",
  seenText:
    "Dein Name, deine Ratings, Serien, Bestzeiten und besten Sprints, schnellen Spiele und Tagesrätsel sind öffentlich, in Ranglisten und in deinem Profil.",
  browser: "In deinem Browser",
  browserText:
    "Ein Cookie sagt, welches Profil deins ist. Wählst du eine Sprache, merkt ein zweites sie sich bis ein Jahr nach deinem letzten Besuch. Deine übrigen Einstellungen und noch nicht gesendete Züge bleiben im Speicher des Browsers.",
  addressText:
    "Um Missbrauch zu begrenzen, hält der Server deine IP-Adresse im Arbeitsspeicher. Mit deinem Profil speichert er sie nicht.",

  yours: "Herunterladen oder löschen",
  yoursText: (link) =>
    rich`In ${link("deinem Profil")} bekommst du mit „Daten herunterladen“ eine Datei, und „Daten löschen“ entfernt dein Profil sofort.`,
  staysText:
    "Deine Durchgänge bleiben unter „Gelöschtes Profil“ in Replays und Turnieren, und deine ID bleibt in der Rennliste derer, gegen die du gespielt hast. Ein Raum zeigt deinen Namen, bis er verfällt. Backups und Logs des Betreibers bestehen so lange, wie er sie aufbewahrt.",

  contact: "Wer diese Website betreibt",
  noContact: "Der Betreiber dieses Servers hat keinen Kontakt angegeben.",
};
