import type * as english from "../../../src/api/moderation-error-sentences";

export const moderationErrorSentences: typeof english.moderationErrorSentences = {
  address_reports: () => "Aus deinem Netz kamen viele Meldungen. Versuche es in einer Minute noch einmal.",
  bad_report_reason: () => "Wähle einen der Gründe.",
  name_forgotten: ({ max }) => `Nur die letzten ${max} Umbenennungen eines Profils lassen sich zurücknehmen.`,
  name_locked: () => "Die Moderation hat deinen Namen festgelegt. Du kannst ihn nicht ändern.",
  name_obscene: () => "Dieser Name enthält ein Wort, das hier nicht erlaubt ist. Wähle einen anderen.",
  name_reserved: () => "Dieser Name sieht nach dem Team dieser Website aus. Wähle einen anderen.",
  no_action: () => "Diese Aktion ist zu alt, um sie zurückzunehmen.",
  no_case: () => "Darum hat sich schon jemand anderes aus der Moderation gekümmert.",
  no_result: () => "Das gehört weder zu den letzten 200 Rennen noch zu den besten Sprints dieses Profils.",
  not_moderator: () => "Das ist der Moderation vorbehalten.",
  not_undoable: () =>
    "Das ist schon zurückgenommen, oder du musst zuerst eine spätere Aktion in derselben Sache zurücknehmen.",
  operator_only: () => "Bei Mitgliedern der Moderation kann das nur der Betreiber der Website.",
  own_matter: () => "Das betrifft dich selbst. Jemand anderes aus der Moderation muss entscheiden.",
  own_reports_waiting: ({ max }) =>
    `${max} deiner Meldungen warten noch auf die Moderation. Versuche es später.`,
  player_reports: () => "Du hast in kurzer Zeit viel gemeldet. Versuche es in einer Minute noch einmal.",
  report_self: () => "Du kannst dich nicht selbst melden.",
  reports_full: () => "Der Moderation liegen zu viele Meldungen vor. Versuche es später.",
  too_many_moderators: ({ max }) => `Zur Moderation können höchstens ${max} Personen gehören.`,
  unknown_action: () => "Diese Aktion kennt der Server nicht. Lade die Seite neu.",
};
