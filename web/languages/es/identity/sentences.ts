import type * as english from "../../../src/identity/sentences";
import { rich } from "../../../src/text/catalogue";
import { date, dateAndTime } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";

export const t: typeof english.t = {
  remove: "Eliminar",
  agent: ({ browser, system }) =>
    browser && system ? `${browser} en ${system}` : (browser ?? system ?? "Dispositivo desconocido"),

  chooseName: "Tu nombre en la clasificación",
  nameIsMadeUp: (name) => rich`${name} es un nombre inventado. Quédatelo o escribe el tuyo.`,
  playedBefore: (link) => rich`¿Ya has jugado aquí? ${link("Inicia sesión")}.`,
  notYou: (link) => rich`¿No eres tú? ${link("Inicia sesión")}.`,

  keep: "Protege tu perfil",
  unprotected:
    "Solo una cookie sabe quién eres: si borras los datos del navegador, perderás tus rachas y puntuaciones. Con una llave de acceso o un código las recuperas, sin correo ni contraseña.",
  protected: "Puedes iniciar sesión en cualquier dispositivo, y tu perfil no caduca.",
  passkey: "Llave de acceso",
  passkeyHelp: "Inicia sesión con tu huella, tu cara o el bloqueo de pantalla.",
  addPasskey: "Añadir una llave",
  passkeyFrom: (agent) => `Llave de ${agent}`,
  added: (at) => `Añadida el ${date(at)}`,
  lastUsed: (at) => `último uso: ${date(at)}`,
  passkeyLimit: (max) => `Tienes ${max} llaves de acceso, que es el máximo.`,
  removeNamed: (name) => `Eliminar: ${name}`,
  removePasskey: "¿Eliminar esta llave de acceso?",
  removePasskeyText:
    "Ya no servirá para iniciar sesión. También puedes borrarla de tu gestor de contraseñas.",
  lastWayIn:
    "Es tu última forma de volver a iniciar sesión. Sin ninguna, tu perfil caduca tras 180 días sin uso.",
  needsHttps: "Las llaves de acceso solo funcionan en direcciones que empiezan por https.",
  needsDomain: "Las llaves de acceso no funcionan en una dirección numérica como esta.",
  needsBrowser: "Las llaves de acceso necesitan un navegador más reciente.",
  passkeyCancelled: "No se usó ninguna llave de acceso. Se canceló, o este dispositivo no tiene ninguna.",
  passkeyExists: "Este dispositivo ya tiene una llave de acceso tuya.",
  passkeyFailed:
    "Este navegador no pudo usar una llave de acceso aquí. Prueba con un código de recuperación.",

  recoveryCode: "Código de recuperación",
  codeHelp: "24 caracteres para guardar en un lugar seguro.",
  codeMade: (at) => `Creado el ${date(at)}`,
  makeCode: "Obtener un código",
  replace: "Cambiar",
  replaceCode: "¿Cambiar tu código de recuperación?",
  replaceCodeText: "El que tienes dejará de funcionar al instante.",
  removeCode: "¿Eliminar tu código de recuperación?",
  removeCodeText: "Ya no servirá para iniciar sesión.",
  yourCode: "Tu código de recuperación",
  shownOnce: (bold) =>
    rich`${bold("Solo se muestra esta vez.")} No lo compartas: quien lo tenga podrá jugar en tu nombre y eliminar tus datos.`,
  copy: "Copiar",
  saveFile: "Guardar en un archivo",
  codeFile: (name, code, link) =>
    `Código de recuperación de Gridrace para ${name}\n\n${code}\n\nEscríbelo en ${link}\nFunciona hasta que lo cambies.\n`,

  offerStreak: (days) => `Protege tu racha de ${days} ${plural(days, { one: "día", other: "días" })}`,
  offerRating: (rating) => `Protege tu puntuación de ${rating}`,
  offerText:
    "Si borras los datos del navegador, la perderás. Con una llave de acceso o un código la recuperas.",
  noThanks: "No, gracias",
  offerTaken: (link) => rich`Ya está a salvo. Tus formas de iniciar sesión están en ${link("tu perfil")}.`,

  devices: "Dispositivos",
  thisDevice: "Este dispositivo",
  lastSeen: (at) => `Último uso: ${dateAndTime(at)}`,
  signOut: "Cerrar sesión",
  signOutNamed: (name) => `Cerrar sesión: ${name}`,
  signOutQuestion: (name) => `¿Cerrar la sesión de ${name}?`,
  signOutText:
    "Saldrá de cualquier carrera en la que esté, y sus enlaces de un solo uso dejarán de funcionar.",
  signOutHere: "¿Cerrar sesión en este dispositivo?",
  signOutHereText: "Para volver necesitarás tu llave de acceso o tu código de recuperación.",
  signOutOthers: "Cerrar las demás sesiones",
  signOutOthersQuestion: "¿Cerrar sesión en los demás dispositivos?",
  signOutOthersText:
    "Saldrán de cualquier carrera en la que estén, y sus enlaces de un solo uso dejarán de funcionar. Si otra persona tuvo alguno, cambia también tu código de recuperación y revisa tus llaves de acceso.",
  deviceSignedOut: (name) => `Se cerró la sesión de ${name}.`,
  othersSignedOut: "Se cerraron todas las demás sesiones.",

  signIn: "Iniciar sesión",
  signInText: "Trae tu nombre, tus rachas y tus puntuaciones a este navegador.",
  withPasskey: "Entrar con llave de acceso",
  withCode: "Entrar con el código",
  codeMissing: "Primero escribe o pega tu código de recuperación.",
  noCredentials:
    "¿No tienes llave ni código? En un dispositivo con la sesión abierta, ve a tu perfil y pulsa «Usar en otro dispositivo».",
  replaces: (name, races) =>
    rich`Al iniciar sesión sustituyes a ${name}, que juega aquí ahora y tiene ${races} ${plural(races, { one: "carrera", other: "carreras" })} en su historial.`,
  replacesMember: (name) =>
    rich`Al iniciar sesión sustituyes a ${name}, que juega aquí ahora y está en un grupo o un evento.`,
  notMerged: (link) =>
    rich`Los dos perfiles no se fusionan. Para poder volver a este, antes ${link("crea una llave de acceso o un código")}.`,
  replaceQuestion: "¿Sustituir el perfil de este navegador?",
  noWayBack:
    "No tiene llave de acceso ni código, así que no podrás recuperarlo salvo que esté también en otro dispositivo.",
  switchPlayer: "Cambiar de perfil",
};
