import type * as english from "../../../src/api/identity-error-sentences";
import { tooOften } from "../../../src/api/too-often";

export const identityErrorSentences: typeof english.identityErrorSentences = {
  address_access_changes: tooOften("Desde tu red se han abierto y cerrado demasiadas sesiones."),
  address_wrong_recovery_codes: tooOften("Desde tu red se han probado demasiados códigos incorrectos."),
  bad_passkey: () =>
    "No se pudo comprobar esa llave de acceso. Inténtalo de nuevo o usa un código de recuperación.",
  no_device: () => "La sesión de ese dispositivo ya está cerrada.",
  no_passkey: () => "Esa llave de acceso ya no sirve aquí. Prueba con otra o usa un código de recuperación.",
  passkey_challenge_spent: () => "Pasó demasiado tiempo. Inténtalo de nuevo.",
  passkeys_need_domain: () =>
    "Las llaves de acceso no funcionan en una dirección numérica como esta. Usa un código de recuperación.",
  passkeys_need_https: () =>
    "Las llaves de acceso solo funcionan en direcciones que empiezan por https. Usa un código de recuperación.",
  player_access_changes: tooOften("Has hecho muchos cambios de este tipo en poco tiempo."),
  player_wrong_recovery_codes: tooOften("Has probado demasiados códigos incorrectos."),
  too_many_passkeys: ({ max }) => `Puedes tener hasta ${max} llaves de acceso. Primero elimina alguna.`,
  too_many_sign_outs: ({ max }) =>
    `Has cerrado ${max} sesiones una a una, que es el máximo. Usa «Cerrar las demás sesiones».`,
  wrong_recovery_code: () =>
    "Ese código no es de ningún perfil. Revisa los 24 caracteres y comprueba que no hayas creado otro después.",
};
