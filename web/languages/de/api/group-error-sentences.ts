import type * as english from "../../../src/api/group-error-sentences";

export const groupErrorSentences: typeof english.groupErrorSentences = {
  group_full: ({ max }) => `Diese Gruppe ist mit ${max} Mitgliedern voll.`,
  no_group: () => "Du bist nicht in dieser Gruppe, oder sie wurde gelöscht.",
  no_invite: () =>
    "Diese Einladung funktioniert nicht. Vielleicht ist sie unvollständig oder wurde erneuert. Bitte die Gruppenleitung um den aktuellen Link.",
  not_group_owner: () => "Das kann nur die Gruppenleitung.",
  owner_removes_self: () => "Du kannst dich nicht selbst entfernen, aber die Gruppe verlassen.",
  removed_from_group: () =>
    "Die Gruppenleitung hat dich entfernt. Zurück kommst du nur mit einer neuen Einladung.",
  too_many_groups: ({ max }) => `Du bist in ${max} Gruppen, mehr sind nicht möglich. Verlasse zuerst eine.`,
};
