import type * as english from "../../../src/api/moderation-error-sentences";

export const moderationErrorSentences: typeof english.moderationErrorSentences = {
  address_reports: () => "Han llegado muchas denuncias desde tu red. Inténtalo de nuevo en un minuto.",
  bad_report_reason: () => "Elige uno de los motivos.",
  name_forgotten: ({ max }) => `Solo se pueden deshacer los últimos ${max} cambios de nombre de un perfil.`,
  name_locked: () => "La moderación eligió tu nombre, así que no puedes cambiarlo.",
  name_obscene: () => "Ese nombre contiene una palabra no permitida. Elige otro.",
  name_reserved: () => "Ese nombre parece de alguien del equipo de este sitio. Elige otro.",
  no_action: () => "Esa acción es demasiado antigua para deshacerla.",
  no_case: () => "Otra persona de la moderación ya se ocupó de eso.",
  no_result: () => "Eso no está entre las últimas 200 carreras de ese perfil ni entre sus mejores sprints.",
  not_moderator: () => "Esto es solo para la moderación del sitio.",
  not_undoable: () =>
    "Eso ya está deshecho, o antes hay que deshacer una acción posterior sobre el mismo asunto.",
  operator_only: () => "Solo la administración del sitio puede hacerle eso a alguien de la moderación.",
  own_matter: () => "Esto te afecta, así que debe decidirlo otra persona de la moderación.",
  own_reports_waiting: ({ max }) => `Tienes ${max} denuncias pendientes de revisión. Inténtalo más tarde.`,
  player_reports: () => "Has enviado muchas denuncias en poco tiempo. Inténtalo de nuevo en un minuto.",
  report_self: () => "No puedes denunciarte.",
  reports_full: () => "La moderación tiene demasiadas denuncias pendientes. Inténtalo más tarde.",
  too_many_moderators: ({ max }) => `Un sitio puede tener hasta ${max} personas en la moderación.`,
  unknown_action: () => "Este servidor no conoce esa acción. Recarga la página.",
};
