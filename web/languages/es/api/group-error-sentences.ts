import type * as english from "../../../src/api/group-error-sentences";

export const groupErrorSentences: typeof english.groupErrorSentences = {
  group_full: ({ max }) => `Este grupo está lleno, con ${max} miembros.`,
  no_group: () => "No estás en este grupo, o se eliminó.",
  no_invite: () =>
    "Esta invitación no funciona. Puede que esté incompleta o que la hayan renovado. Pide el enlace más reciente a quien administra el grupo.",
  not_group_owner: () => "Eso solo puede hacerlo quien administra el grupo.",
  owner_removes_self: () => "No puedes expulsarte, pero sí salir del grupo.",
  removed_from_group: () => "Te expulsaron de este grupo. Solo puedes volver con una invitación nueva.",
  too_many_groups: ({ max }) => `Estás en ${max} grupos, que es el máximo. Primero sal de alguno.`,
};
