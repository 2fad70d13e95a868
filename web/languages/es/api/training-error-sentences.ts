import type * as english from "../../../src/api/training-error-sentences";

export const trainingErrorSentences: typeof english.trainingErrorSentences = {
  address_training: ({ seconds }) =>
    `Desde tu red se han pedido muchos ejercicios. Inténtalo de nuevo en ${seconds} s.`,
  no_drill: () => "Ese ejercicio no existe. Elige uno de la lista.",
  player_training: ({ seconds }) => `Has pedido muchos ejercicios. Inténtalo de nuevo en ${seconds} s.`,
  training_busy: () =>
    "El servidor está demasiado ocupado para crear un ejercicio. Inténtalo de nuevo en un momento.",
};
