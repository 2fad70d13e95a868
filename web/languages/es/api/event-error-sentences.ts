import type * as english from "../../../src/api/event-error-sentences";

const lookAgain = "Otra persona de la organización cambió el evento. Revísalo de nuevo.";

export const eventErrorSentences: typeof english.eventErrorSentences = {
  bad_finalists: () => "La fase final es para 2, 4 u 8 participantes. Elige una de esas opciones.",
  bad_round: ({ round }) => `La ronda ${round} no se puede jugar con esos ajustes. Elige otros.`,
  bad_round_count: ({ max }) => `Un evento tiene de 1 a ${max} rondas.`,
  bad_round_puzzles: () =>
    "Uno de los puzles de las rondas no se puede jugar. Pega la lista otra vez para ver cuál.",
  barred_from_event: () => "La organización te expulsó de este evento. Aún puedes mirar.",
  entry_closed: () => "La inscripción de este evento está cerrada. Pide a la organización que la abra.",
  event_full: ({ max }) => `Este evento está lleno, con ${max} participantes. Aún puedes mirar.`,
  event_over: () => "Este evento ya terminó.",
  event_spent: () => "Este evento ya no se puede editar. Sus rondas aún se pueden jugar.",
  events_not_ready: () =>
    "Los eventos se abrirán cuando el servidor termine de actualizarse. Inténtalo más tarde.",
  finals_begun: () => "La fase final ya empezó, así que solo se puede anular su eliminatoria más reciente.",
  list_too_long: ({ max }) => `Una lista puede tener hasta ${max} líneas. Pégala por partes.`,
  no_entrant: () => "Esa persona no participa en este evento.",
  no_event: () => "No hay ningún evento con ese código. Revísalo e inténtalo de nuevo.",
  no_round_running: () => "No hay ninguna ronda en curso.",
  no_such_round: () => lookAgain,
  nobody_for_round: () =>
    "Aún no puede competir nadie. Espera a alguien que no haya visto el puzle de esta ronda.",
  not_organiser: () => "Eso solo puede hacerlo la organización.",
  not_owner: () => "Eso solo puede hacerlo quien creó el evento.",
  other_heat: () => "No puedes ver otra tanda mientras sigues resolviendo.",
  other_round: () => lookAgain,
  owner_stays: () => "Quien creó el evento siempre forma parte de la organización.",
  repeated_puzzle: ({ round, earlier }) =>
    `La ronda ${round} repite el puzle de la ronda ${earlier}. Quítala.`,
  round_changed: () => lookAgain,
  round_not_over: () => "Esta repetición se abrirá cuando termine toda la ronda.",
  round_running: () => "Hay una ronda en curso. Termínala o espera a que acabe.",
  run_by_event: () => "Esta carrera es parte de un evento. La organización inicia la siguiente ronda.",
  stage_is_void: () => "Una eliminatoria anulada se vuelve a jugar, y no se puede restaurar.",
  too_many_joins: ({ max }) => `Te has unido a este evento ${max} veces, que es el máximo.`,
  too_many_organisers: ({ max }) => `Un evento puede tener hasta ${max} personas en la organización.`,
  too_many_puzzles: ({ max }) => `Un evento puede tener hasta ${max} rondas, y este puzle ya no cabe.`,
  too_many_starts: ({ max }) => `Este evento ha iniciado ${max} rondas, que es el máximo.`,
};
