import type * as english from "../../../src/api/event-error-sentences";

const lookAgain =
  "Jemand anderes aus der Turnierleitung hat das Turnier geändert. Sieh es dir noch einmal an.";

export const eventErrorSentences: typeof english.eventErrorSentences = {
  bad_finalists: () => "Die Endrunde hat 2, 4 oder 8 Plätze. Wähle eine dieser Größen.",
  bad_round: ({ round }) => `Runde ${round} ist mit diesen Einstellungen nicht spielbar. Wähle andere.`,
  bad_round_count: ({ max }) => `Ein Turnier hat 1 bis ${max} Runden.`,
  bad_round_puzzles: () =>
    "Das Rätsel einer Runde ist nicht spielbar. Füge die Liste noch einmal ein, um zu sehen, welches.",
  barred_from_event: () =>
    "Die Turnierleitung hat dich aus dem Turnier entfernt. Zuschauen kannst du weiterhin.",
  entry_closed: () => "Die Anmeldung ist geschlossen. Bitte die Turnierleitung, sie zu öffnen.",
  event_full: ({ max }) => `Dieses Turnier ist mit ${max} Teilnehmenden voll. Zuschauen kannst du trotzdem.`,
  event_over: () => "Dieses Turnier ist vorbei.",
  event_spent: () =>
    "Dieses Turnier lässt sich nicht mehr bearbeiten. Seine Runden können noch gespielt werden.",
  events_not_ready: () => "Turniere gibt es, sobald das Update des Servers fertig ist. Versuche es später.",
  finals_begun: () => "Die Endrunde hat begonnen. Nur ihre jüngste K.-o.-Runde lässt sich noch annullieren.",
  list_too_long: ({ max }) => `Eine Liste darf ${max} Zeilen haben. Füge sie in Teilen ein.`,
  no_entrant: () => "Diese Person nimmt nicht am Turnier teil.",
  no_event: () => "Kein Turnier hat diesen Code. Prüfe ihn und versuche es noch einmal.",
  no_round_running: () => "Gerade läuft keine Runde.",
  no_such_round: () => lookAgain,
  nobody_for_round: () =>
    "Noch kann niemand starten. Warte auf jemanden, der das Rätsel dieser Runde nicht kennt.",
  not_organiser: () => "Das kann nur die Turnierleitung.",
  not_owner: () => "Das kann nur, wer das Turnier erstellt hat.",
  other_heat: () => "Solange du noch rätselst, kannst du keinen anderen Lauf ansehen.",
  other_round: () => lookAgain,
  owner_stays: () => "Wer das Turnier erstellt hat, gehört immer zur Leitung.",
  repeated_puzzle: ({ round, earlier }) =>
    `Runde ${round} hat dasselbe Rätsel wie Runde ${earlier}. Entferne sie.`,
  round_changed: () => lookAgain,
  round_not_over: () => "Dieses Replay gibt es, sobald die ganze Runde vorbei ist.",
  round_running: () => "Es läuft eine Runde. Beende sie zuerst oder warte sie ab.",
  run_by_event: () => "Dieses Rennen gehört zu einem Turnier. Die nächste Runde startet die Turnierleitung.",
  stage_is_void: () => "Eine annullierte K.-o.-Runde wird wiederholt und lässt sich nicht wieder werten.",
  too_many_joins: ({ max }) => `Du bist diesem Turnier ${max}-mal beigetreten, öfter geht es nicht.`,
  too_many_organisers: ({ max }) => `Zur Turnierleitung können höchstens ${max} Personen gehören.`,
  too_many_puzzles: ({ max }) =>
    `Ein Turnier hat höchstens ${max} Runden. Dieses Rätsel passt nicht mehr hinein.`,
  too_many_starts: ({ max }) => `In diesem Turnier wurden ${max} Runden gestartet, mehr sind nicht möglich.`,
};
