import type * as english from "../../../src/api/sentences";
import { rich } from "../../../src/text/catalogue";

export const t: typeof english.t = {
  unreachable: "No se puede conectar con el servidor. Revisa tu conexión e inténtalo de nuevo.",
  noAnswer: "El servidor tardó demasiado en responder. Inténtalo de nuevo en un momento.",
  serverDown: "El servidor no está disponible ahora. Inténtalo de nuevo en un momento.",
  serverFault: "Algo falló en el servidor. Inténtalo de nuevo en un momento.",
  intercepted:
    "Algo en esta red respondió en lugar del servidor. Recarga la página e inicia sesión si te lo pide.",
  tooLarge: "Es demasiado texto para enviarlo. Acórtalo e inténtalo de nuevo.",
  tooOften: "Demasiadas solicitudes en poco tiempo. Espera un minuto e inténtalo de nuevo.",
  pageFault: "Algo falló en esta página. Recárgala e inténtalo de nuevo.",
  noPlayer: "Este navegador ya no reconoce tu perfil. Permite las cookies de este sitio y recarga la página.",
  wrongAddress:
    "El servidor no permite jugar desde esta dirección web. Pide la correcta a quien lo administra.",
  damagedRoom: "Esta sala está dañada y no se puede abrir. Crea otra.",
  badRecord: "Este puzle está dañado o no es de los que admite Gridrace. Vuelve a copiarlo entero.",

  nowPlaying: (name) => rich`No se cambió nada, porque este navegador juega ahora como ${name}.`,
  goOnAs: (name) => rich`Seguir como ${name}`,
  reload: "Recargar",
  loading: "Cargando…",
  tryAgainIn: (problem, wait) => `${problem} Inténtalo de nuevo en ${wait}.`,
  tryAgain: "Reintentar",
};
