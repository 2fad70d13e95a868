import type * as english from "../../../src/identity/sentences";
import { rich } from "../../../src/text/catalogue";
import { date, dateAndTime } from "../../../src/text/intl";

export const t: typeof english.t = {
  remove: "Entfernen",
  agent: ({ browser, system }) =>
    browser && system ? `${browser} auf ${system}` : (browser ?? system ?? "Unbekanntes Gerät"),

  chooseName: "Dein Name in der Rangliste",
  nameIsMadeUp: (name) => rich`${name} ist ein Fantasiename. Behalte ihn oder gib deinen eigenen ein.`,
  playedBefore: (link) => rich`Schon mal hier gespielt? ${link("Anmelden")}.`,
  notYou: (link) => rich`Das bist nicht du? ${link("Anmelden")}.`,

  keep: "Profil sichern",
  unprotected:
    "Nur ein Cookie weiß, wer du bist. Löschst du die Browserdaten, sind deine Serien und Ratings weg. Ein Passkey oder ein Code holt sie zurück, ohne E-Mail und Passwort.",
  protected: "Du kannst dich auf jedem Gerät anmelden, und dein Profil verfällt nie.",
  passkey: "Passkey",
  passkeyHelp: "Anmelden per Fingerabdruck, Gesicht oder Displaysperre.",
  addPasskey: "Passkey hinzufügen",
  passkeyFrom: (agent) => `Passkey (${agent})`,
  added: (at) => `Hinzugefügt am ${date(at)}`,
  lastUsed: (at) => `zuletzt benutzt am ${date(at)}`,
  passkeyLimit: (max) => `Du hast ${max} Passkeys, mehr sind nicht möglich.`,
  removeNamed: (name) => `Entfernen: ${name}`,
  removePasskey: "Diesen Passkey entfernen?",
  removePasskeyText:
    "Du kannst dich dann nicht mehr damit anmelden und ihn auch aus deinem Passwortmanager löschen.",
  lastWayIn:
    "Das ist deine letzte Möglichkeit, dich wieder anzumelden. Ohne sie verfällt dein Profil nach 180 Tagen ohne Besuch.",
  needsHttps: "Passkeys funktionieren nur unter einer Adresse, die mit https beginnt.",
  needsDomain: "Unter einer IP-Adresse wie dieser funktionieren Passkeys nicht.",
  needsBrowser: "Für Passkeys brauchst du einen neueren Browser.",
  passkeyCancelled: "Kein Passkey verwendet: Der Vorgang wurde abgebrochen, oder dieses Gerät hat keinen.",
  passkeyExists: "Dieses Gerät hat schon einen Passkey für dich.",
  passkeyFailed: "Dieser Browser konnte hier keinen Passkey verwenden. Versuche es mit einem Notfallcode.",

  recoveryCode: "Notfallcode",
  codeHelp: "24 Zeichen, die du sicher aufbewahrst.",
  codeMade: (at) => `Erstellt am ${date(at)}`,
  makeCode: "Notfallcode erstellen",
  replace: "Ersetzen",
  replaceCode: "Notfallcode ersetzen?",
  replaceCodeText: "Dein bisheriger Code wird sofort ungültig.",
  removeCode: "Notfallcode entfernen?",
  removeCodeText: "Du kannst dich dann nicht mehr damit anmelden.",
  yourCode: "Dein Notfallcode",
  shownOnce: (bold) =>
    rich`${bold("Er wird nur dieses eine Mal angezeigt.")} Behalte ihn für dich: Wer ihn hat, kann unter deinem Namen spielen und deine Daten löschen.`,
  copy: "Kopieren",
  saveFile: "Als Datei speichern",
  codeFile: (name, code, link) =>
    `Gridrace-Notfallcode für ${name}\n\n${code}\n\nGib ihn hier ein: ${link}\nEr gilt, bis du ihn ersetzt.\n`,

  offerStreak: (days) => `Sichere deine ${days}-Tage-Serie`,
  offerRating: (rating) => `Sichere dein Rating von ${rating}`,
  offerText: "Löschst du die Browserdaten, ist alles weg. Ein Passkey oder ein Code holt es zurück.",
  noThanks: "Nein, danke",
  offerTaken: (link) => rich`Gesichert. Wie du dich anmelden kannst, steht in ${link("deinem Profil")}.`,

  devices: "Geräte",
  thisDevice: "Dieses Gerät",
  lastSeen: (at) => `Zuletzt aktiv: ${dateAndTime(at)}`,
  signOut: "Abmelden",
  signOutNamed: (name) => `Abmelden: ${name}`,
  signOutQuestion: (name) => `${name} abmelden?`,
  signOutText: "Das Gerät verlässt laufende Rennen, und seine Einmal-Links werden ungültig.",
  signOutHere: "Auf diesem Gerät abmelden?",
  signOutHereText: "Zum Zurückkommen brauchst du deinen Passkey oder deinen Notfallcode.",
  signOutOthers: "Alle anderen abmelden",
  signOutOthersQuestion: "Alle anderen Geräte abmelden?",
  signOutOthersText:
    "Sie verlassen laufende Rennen, und ihre Einmal-Links werden ungültig. War eines in fremden Händen, ersetze auch deinen Notfallcode und prüfe deine Passkeys.",
  deviceSignedOut: (name) => `${name} ist abgemeldet.`,
  othersSignedOut: "Alle anderen Geräte sind abgemeldet.",

  signIn: "Anmelden",
  signInText: "Hol deinen Namen, deine Serien und Ratings in diesen Browser.",
  withPasskey: "Mit Passkey anmelden",
  withCode: "Mit Code anmelden",
  codeMissing: "Gib zuerst deinen Notfallcode ein.",
  noCredentials:
    "Du hast keins von beiden? Öffne dein Profil auf einem Gerät, auf dem du noch angemeldet bist, und wähle „Auf anderem Gerät nutzen“.",
  replaces: (name, races) =>
    rich`Die Anmeldung ersetzt das Profil ${name}, das hier gerade aktiv ist und ${races} Rennen gespeichert hat.`,
  replacesMember: (name) =>
    rich`Die Anmeldung ersetzt das Profil ${name}, das hier gerade aktiv ist und zu einer Gruppe oder einem Turnier gehört.`,
  notMerged: (link) =>
    rich`Die beiden werden nicht zusammengeführt. Willst du zu diesem zurückkehren, ${link("sichere es zuerst mit Passkey oder Code")}.`,
  replaceQuestion: "Das Profil in diesem Browser ersetzen?",
  noWayBack:
    "Es hat weder Passkey noch Code. Zurück geht es also nur, wenn es auch auf einem anderen Gerät angemeldet ist.",
  switchPlayer: "Profil wechseln",
};
