import type * as english from "../../../src/moderation/sentences";
import { rich } from "../../../src/text/catalogue";
import { dateAndTime } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  reportName: "Denunciar nombre",
  reportResult: "Denunciar resultado",
  reportText: "La moderación lo revisará. A esa persona no se le dice quién la denunció.",
  whatIsWrong: "¿Cuál es el problema?",
  reasons: {
    offensive: "Es ofensivo",
    impersonation: "Suplanta a otra persona",
    personal: "Revela datos personales",
    script: "Lo jugó un programa",
    help: "Tuvo ayuda o ya había visto el puzle",
    collusion: "Su rival perdió a propósito",
  },
  send: "Enviar denuncia",
  sent: "Gracias. La moderación ya tiene tu denuncia.",

  privacyLink: "Privacidad: qué se guarda",
  nameLocked: "La moderación eligió tu nombre, así que no puedes cambiarlo.",
  youAreBanned: "Tienes prohibido competir en este servidor. Aún puedes mirar.",

  moderation: "Moderación",
  moderationText:
    "A nadie le pasa nada hasta que lo decide una persona. Todo lo que hagas queda registrado y se puede deshacer.",
  moderatorsOnly: "Solo para la moderación",
  moderatorsOnlyText: "Esta página es para el equipo de moderación que nombra la administración del sitio.",
  queue: "Denuncias y sospechas",
  log: "Registro",
  emptyQueue: "No hay nada pendiente.",
  emptyLog: "Aún no se ha hecho nada.",
  pages: "Páginas",
  newer: "Más recientes",
  older: "Anteriores",
  range: (first, last, total) => `${first}–${last} de ${total}`,
  when: (at) => dateAndTime(at),

  subjects: { name: "Nombre denunciado", result: "Resultado denunciado", suspect: "Sospecha" },
  banned: "Con veto",
  formerPlayer: "Perfil eliminado",
  reportedAs: (name) => rich`Se llamaba «${name}» cuando se hizo la denuncia.`,
  times: (n) => `× ${n}`,
  rated: "Puntuable u oficial",
  tooFast: (moves, time) =>
    `${moves} ${plural(moves, { one: "jugada", other: "jugadas" })} en ${time}: demasiado rápido para contar.`,
  burst: (moves, burst, whole) =>
    `Una partida de ${whole} sin errores, con ${moves} de sus jugadas en ${burst}.`,
  burstCaution:
    "Las jugadas hechas sin conexión también llegan de golpe, así que mira además sus otras carreras.",
  rhythm: "Cuándo se hicieron las jugadas",
  currentPuzzle:
    "Este reto sigue abierto. Verás su repetición cuando lo hayas jugado o cuando acabe su día o su semana.",
  replay: "Repetición",
  dismiss: "Archivar",
  void: "Anular resultado",
  ban: "Vetar",
  rename: "Renombrar",
  newName: "Nuevo nombre",
  madeUpName: "Déjalo vacío para uno inventado",
  renameAndLock: "Renombrar y bloquear",
  done: "Hecho. Puedes deshacerlo desde el registro.",

  operator: "La administración",
  deeds: {
    ban: (who, whom) => rich`${who} vetó a ${whom}`,
    unban: (who, whom) => rich`${who} levantó el veto a ${whom}`,
    void: (who, whom) => rich`${who} anuló un resultado de ${whom}`,
    restore: (who, whom) => rich`${who} restauró un resultado de ${whom}`,
    rename: (who, whom) => rich`${who} cambió el nombre de ${whom}`,
    lock: (who, whom) => rich`${who} bloqueó el nombre de ${whom}`,
    unlock: (who, whom) => rich`${who} desbloqueó el nombre de ${whom}`,
    dismiss: (who, whom) => rich`${who} archivó un caso sobre ${whom}`,
    reopen: (who, whom) => rich`${who} reabrió un caso sobre ${whom}`,
    appoint: (who, whom) => rich`${who} incorporó a ${whom} a la moderación`,
    unappoint: (who, whom) => rich`${who} retiró a ${whom} de la moderación`,
  },
  renamed: (from, to) => rich`De «${from}» a «${to}»`,
  anUndo: "Deshace una acción anterior",
  failed: "No se completó",
  undone: "Deshecho",
  undo: "Deshacer",
};
