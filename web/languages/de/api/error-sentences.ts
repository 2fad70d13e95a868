import type * as english from "../../../src/api/error-sentences";
import { tooOften } from "../../../src/api/too-often";
import { duration } from "../../../src/text/format";
import { t } from "./sentences";

const quote = (text: string) => `„${text}“`;
const copyAgain = "Kopiere noch einmal alles.";
const markBlanks = "Setze in jedes leere Feld einen Punkt.";
const inAMoment = "Versuche es gleich noch einmal.";
const inMinutes = "Versuche es in ein paar Minuten noch einmal.";

export const errorSentences: typeof english.errorSentences = {
  address_new_players: tooOften("Aus deinem Netz wurden zu viele neue Profile angelegt."),
  address_new_rooms: tooOften("Aus deinem Netz wurden zu viele Räume erstellt."),
  address_open_sockets: () =>
    "In deinem Netz sind zu viele Räume offen. Schließe einen Tab oder versuche es später.",
  address_results: tooOften("Dein Netz hat zu oft Ergebnisse abgefragt."),
  address_transfer_links: tooOften("Aus deinem Netz wurden zu viele Links erstellt."),
  address_waiting_matches: () => `In deinem Netz suchen zu viele Leute ein Spiel. ${inAMoment}`,
  address_wrong_codes: tooOften("Aus deinem Netz wurden zu viele falsche Codes oder Einladungen probiert."),
  address_wrong_links: tooOften("Aus deinem Netz wurden zu viele falsche Links probiert."),
  already_solved: () => "Die Lösung dieses Rätsels ist das leere Gitter. Es gibt also nichts zu lösen.",
  bad_after: () => "Frage die Ergebnisse nach einer Rennnummer oder nach 0 ab.",
  bad_difficulty: () => "Diese Schwierigkeit bietet der Server nicht an. Wähle eine andere.",
  bad_hint_cost: ({ max }) => `Ein Tipp kann höchstens ${duration(max)} kosten. Wähle einen anderen Wert.`,
  bad_board_delay: ({ max }) =>
    `Gitter lassen sich um höchstens ${duration(max)} verzögern. Wähle einen anderen Wert.`,
  bad_series: () => "Ein Match ist ein Best of 3 oder ein Best of 5. Wähle eines davon.",
  bad_size: ({ min, max }) => `Dieses Rätsel gibt es in den Größen ${min} bis ${max}. Wähle eine davon.`,
  weekly_not_ready: () =>
    "Das Wochenrätsel gibt es, sobald das Update des Servers fertig ist. Versuche es später.",
  no_expert: ({ min, max }) =>
    `Die Stufe „Extrem“ gibt es in den Größen ${min} bis ${max}. Wähle ein größeres Gitter oder eine andere Schwierigkeit.`,
  bad_time_limit: ({ min, max }) => `Wähle ein Zeitlimit von ${duration(min)} bis ${duration(max)}.`,
  banned: () => "Du bist auf diesem Server für Rennen gesperrt. Zuschauen kannst du weiterhin.",
  board_too_large: ({ width, height, maxWidth, maxHeight }) =>
    `Das Gitter ist mit ${width}×${height} zu groß. Möglich ist höchstens ${maxWidth}×${maxHeight}.`,
  board_without_cells: ({ width, height }) =>
    `Ein Gitter der Größe ${width}×${height} hat keine Felder. Kopiere noch einmal das ganze Rätsel.`,
  body_cut_short: () => t.unreachable,
  body_too_large: () => t.tooLarge,
  border_in_room: ({ row, column }) =>
    `In Zeile ${row + 1}, Spalte ${column + 1} liegt eine Grenze innerhalb eines Gebiets. Gridrace kennt nur Grenzen zwischen Gebieten.`,
  bots_not_matched: () =>
    "Schnelle Spiele sind für Menschen. Ein Bot kann einen Raum erstellen oder mit dem Code beitreten.",
  came_late: () => "Du bist nach dem Start gekommen und im nächsten Rennen dabei.",
  counting_down: () => "Der Countdown läuft schon.",
  cross_origin: () => t.wrongAddress,
  daily_is_fixed: () =>
    "Ein Tagesrätsel spielst du einmal und allein. Seine Einstellungen lassen sich nicht ändern.",
  file_variant: ({ variant }) =>
    `Die Datei nennt die Variante ${quote(variant)}, die Gridrace nicht unterstützt.`,
  file_without_size: () => `In der Datei fehlt die Größe des Gitters. ${copyAgain}`,
  game_id_bad_clue: ({ text }) =>
    `Die Spiel-ID ist beschädigt oder gehört zu einer anderen Rätselart: ${quote(text)} ist keine Vorgabe. ${copyAgain}`,
  game_id_too_long: () =>
    `Die Spiel-ID ist zu lang für ihr Gitter oder gehört zu einer anderen Rätselart. ${copyAgain}`,
  game_id_too_short: () =>
    `Die Spiel-ID ist unvollständig oder gehört zu einer anderen Rätselart. ${copyAgain}`,
  grid_ambiguous: () =>
    `Es ist unklar, ob die leeren Zeilen oder Spalten zum Gitter gehören. ${markBlanks} Lass im Gitter keine Zeile leer.`,
  grid_bad_cell: ({ text, row, column }) =>
    `In Zeile ${row}, Spalte ${column} steht ${quote(text)}. Das ist weder eine ganze Zahl noch ein leeres Feld.`,
  grid_not_utf8: () => "Das Gitter enthält unlesbare Zeichen. Speichere die Datei als UTF-8.",
  grid_row_count: ({ rows, height }) =>
    `Die Größe in der Datei passt nicht zum Gitter: Die Zeilenzahl ist ${rows} statt ${height}. ${copyAgain}`,
  grid_row_length: ({ row, cells, width }) =>
    `Zeile ${row} hat die falsche Zahl von Feldern: ${cells} statt ${width}. ${markBlanks}`,
  grid_size_or_row: () =>
    `Die erste Zeile kann die Größenangabe sein oder schon zum Gitter gehören. ${markBlanks}`,
  grid_wrong_size: ({ stated, width, height }) =>
    `Als Größe ist ${stated} angegeben, aber das Gitter misst ${width}×${height}.`,
  grid_wrong_sum: ({ sum, width, height, cells }) =>
    `Die Zahlen ergeben zusammen ${sum}, bei einem Shikaku der Größe ${width}×${height} müssen es aber ${cells} sein. Prüfe die Zahlen, und ob eine leere Zeile oder Spalte fehlt.`,
  heyawake_without_rooms: () =>
    "Dieses Heyawake hat keine Gebiete: Ein reines Zahlengitter kann sie nicht darstellen. Gib stattdessen seinen Link an.",
  hints_off: () => "In diesem Rennen gibt es keine Tipps.",
  internal: () => t.serverFault,
  delay_not_ready: () =>
    "Dieser Raum kann seine Gitter nicht verzögern, weil der Server gerade aktualisiert wurde. Erstelle in ein paar Minuten einen neuen Raum.",
  organising_not_ready: () =>
    "Dieser Raum kann das nicht, weil der Server gerade aktualisiert wurde. Erstelle in ein paar Minuten einen neuen Raum.",
  standing_in: () => "Du bist nur Ersatz-Host. Das kann nur der eigentliche Host.",
  raced_sprint: () => "Du hast in diesem Sprint mitgespielt und kannst ihn deshalb nicht vorzeitig beenden.",
  host_still_solving: () => "Das geht erst, wenn dein eigenes Rennen vorbei ist.",
  no_racers: () => "Noch ist niemand am Start. Lade jemanden ein oder spiel selbst mit.",
  is_owner: () => "Du vertrittst diese Person und kannst sie nicht entfernen.",
  kind_is_fixed: () =>
    "Dieser Raum wurde für ein bestimmtes Rätsel erstellt. Nach dem Rennen kannst du eine andere Art wählen.",
  link_bad_borders: () => `Die Grenzen im Link sind beschädigt. ${copyAgain}`,
  link_bad_clue: ({ text }) => `Der Link ist beschädigt: ${quote(text)} ist keine Vorgabe. ${copyAgain}`,
  link_cut_short: () => `Der Link ist unvollständig oder zerstückelt. ${copyAgain}`,
  link_option: ({ option }) =>
    `Der Link enthält die Option ${quote(option)}, die die Regeln ändert. Diese Variante unterstützt Gridrace nicht.`,
  link_variant: () => "Dieses Rätsel hat eine Zusatzregel, die Gridrace nicht unterstützt.",
  link_without_puzzle: () => `Der Link enthält kein Rätsel oder ist unvollständig. ${copyAgain}`,
  link_without_size: () => `Im Link fehlt die Größe des Gitters. ${copyAgain}`,
  many_solutions: () => "Dieses Rätsel hat mehr als eine Lösung. Prüfe, ob es vollständig kopiert wurde.",
  mode_not_ready: () =>
    `Der Server wird aktualisiert und kann diesen Raum noch nicht erstellen. ${inMinutes}`,
  name_blank: () => "Ein Name braucht mindestens ein sichtbares Zeichen.",
  name_too_long: ({ max, length }) =>
    `Ein Name hat höchstens ${max} Zeichen, dieser hat ${length}. Kürze ihn.`,
  no_daily_number: ({ today }) => `Dieses Tagesrätsel gibt es nicht. Das neueste ist Nr. ${today}.`,
  no_daily_series: () => "Dieses Tagesrätsel gibt es nicht. Wähle eines der heutigen Rätsel.",
  no_player: () => "Dieses Profil gibt es nicht.",
  no_puzzle: () =>
    "Hier steht kein Rätsel. Gib einen Link, eine Tatham-Spiel-ID, ein Zahlengitter oder einen Rätsel-Datensatz an.",
  no_replay: () => "Dieses Replay gibt es nicht. Vielleicht ist es verfallen.",
  no_room: () =>
    "Kein Raum hat diesen Code. Prüfe ihn oder bitte um einen neuen: Vielleicht ist der Raum verfallen.",
  no_solution: () => "Dieses Rätsel hat keine Lösung. Prüfe, ob es vollständig kopiert wurde.",
  no_such_run: () =>
    "Gegen diesen Durchgang kannst du nicht antreten. Wähle einen, in dem ein Mensch das Rätsel gelöst hat.",
  no_token: () => t.noPlayer,
  no_transfer: () =>
    "Dieser Link wurde schon benutzt oder ist abgelaufen. Erstelle auf deinem anderen Gerät einen neuen.",
  nobody_to_host: () => "Host kann nur eine andere Person werden, die gerade hier ist.",
  nobody_to_remove: () => "Diese Person ist nicht mehr im Raum.",
  not_a_bot: () => "Nur ein neues Profil kann zum Bot erklärt werden.",
  not_a_puzzle: ({ text }) =>
    `${quote(text)} ist weder ein Rätsel-Link noch eine Tatham-Spiel-ID, ein Zahlengitter oder ein Rätsel-Datensatz.`,
  not_a_websocket: () =>
    "Etwas in diesem Netz blockiert Live-Verbindungen. Versuche es in einem anderen Netz oder sag dem Betreiber des Servers Bescheid.",
  not_host: () => "Das kann nur der Host.",
  not_seated: () => "Du schaust zu. Das kann nur, wer mitspielt.",
  not_started: () => "Das Rennen hat noch nicht begonnen.",
  not_text: () =>
    "Das ist kein reiner Text. Speichere eine Tabelle als CSV oder kopiere ihre Zellen hierher.",
  other_genre: ({ genre }) => `Die Rätselart ${quote(genre)} gibt es bei Gridrace nicht.`,
  other_player: () =>
    "Nichts wurde geändert, weil dieser Browser das Profil gewechselt hat. Lade neu, um mit dem neuen weiterzumachen.",
  other_race: () => "Das kam zu spät: Der Raum ist schon beim nächsten Rennen.",
  own_race_over: () => "Dein Rennen ist vorbei.",
  penpa_damaged: () => `Der Penpa+-Link ist beschädigt. ${copyAgain}`,
  penpa_extras: () =>
    "Dieses Penpa+-Rätsel enthält neben Zahlen und Grenzen auch Färbungen, Formen, Linien oder Text. Solche Varianten unterstützt Gridrace nicht.",
  penpa_shape: () =>
    "Dieses Penpa+-Gitter ist kein Rechteck aus quadratischen Feldern. Andere unterstützt Gridrace nicht.",
  penpa_too_large: () =>
    "Dieser Penpa+-Link enthält zu viele Daten. Teile das Rätsel in Penpa+ noch einmal, ohne seinen Verlauf.",
  player_new_rooms: tooOften("Du hast in kurzer Zeit viele Räume erstellt."),
  player_open_sockets: () => "Du hast zu viele Räume offen. Schließe einen Tab und versuche es noch einmal.",
  player_results: tooOften("Du hast zu oft Ergebnisse abgefragt."),
  player_transfer_links: tooOften("Du hast in kurzer Zeit viele Links erstellt."),
  player_waiting_matches: () =>
    "Du suchst schon in anderen Tabs ein Spiel. Schließe einen und versuche es noch einmal.",
  player_wrong_codes: tooOften("Du hast zu viele falsche Codes oder Einladungen probiert."),
  player_wrong_links: tooOften("Du hast zu viele falsche Links probiert."),
  race_over: () => "Das Rennen ist vorbei. Das nächste beginnt mit einer Revanche.",
  random_seed: () =>
    "Das ist ein Zufalls-Seed, aus dem nur Tathams eigenes Programm ein Rätsel machen kann. Kopiere dort die Spiel-ID aus dem Menüpunkt „Specific“. Sie enthält „:“ statt „#“.",
  reacted_too_soon: ({ seconds }) => `Bitte nur alle ${seconds} Sekunden eine Reaktion.`,
  record_cut_short: () => `Der Datensatz ist unvollständig. ${copyAgain}`,
  request_too_slow: () => "Deine Verbindung war zum Senden zu langsam. Versuche es noch einmal.",
  rival_left: () => "Dein Gegenüber ist gegangen.",
  room_clue_too_large: ({ count }) =>
    `Der Link ist beschädigt: In kein Gebiet passen ${count} Schwarzfelder. ${copyAgain}`,
  room_full: ({ seats }) => `Alle ${seats} Startplätze sind belegt.`,
  room_spent: () => "In diesem Raum sind keine weiteren Rennen möglich. Erstelle einen neuen.",
  room_unreadable: () => t.damagedRoom,
  room_with_two_numbers: ({ row, column }) =>
    `Ein Gebiet hat in Zeile ${row}, Spalte ${column} eine zweite Zahl. Es fehlt eine Grenze, oder das ist eine andere Rätselart.`,
  several_puzzles: () => "Hier stehen mehrere Rätsel. Gib immer nur eines an.",
  several_records: () => "Hier stehen mehrere Datensätze. Gib immer nur einen an.",
  solver_busy: () => `Der Server löst gerade andere Rätsel. ${inAMoment}`,
  solver_timed_out: () =>
    "Dieses Rätsel ist so schwer, dass der Server nicht prüfen kann, ob es genau eine Lösung hat. Nimm ein anderes.",
  spoiler: () =>
    "Dieses Rätsel läuft noch. Beende zuerst deinen eigenen Versuch oder komm wieder, wenn der Tag bzw. die Woche vorbei ist.",
  stopping: () => `Der Server startet neu. ${inAMoment}`,
  store_unavailable: () => `Der Server kann gerade nicht laden oder speichern. ${inAMoment}`,
  timed_out: () => t.noAnswer,
  too_big_for_bots: () => "Dieses Rätsel ist zu groß für Bots. Entferne sie, um zu starten.",
  too_many_lines: ({ max }) => `Der Text hat mehr als ${max} Zeilen. Gib immer nur ein Rätsel an.`,
  too_many_moves: ({ max }) =>
    `Du hast die ${max} Züge gemacht, die ein Rennen erlaubt. Weitere werden nicht gespeichert.`,
  tools_not_ready: () =>
    "Der Server wird aktualisiert, deshalb gibt es in diesem Rennen keine Proben und keine Kanten-Notizen. Deine anderen Züge bleiben erhalten.",
  ghost_not_ready: () =>
    `Der Server wird aktualisiert und kann diesen Durchgang noch nicht als Geist abspielen. ${inMinutes}`,
  too_much_play: () => "Du hast alle Züge gemacht, die ein Rennen erlaubt. Weitere werden nicht gespeichert.",
  under_way: () => "Das Rennen läuft schon.",
  unknown_kind: () => "Diese Rätselart bietet der Server nicht an. Wähle eine andere.",
  zero_clue: ({ row, column }) =>
    `Das Rätsel ist beschädigt oder von anderer Art: In Zeile ${row + 1}, Spalte ${column + 1} steht eine 0.`,
};
