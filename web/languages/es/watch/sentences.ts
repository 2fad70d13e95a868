import { rich } from "../../../src/text/catalogue";
import { dateAndTime } from "../../../src/text/intl";
import { plural } from "../../../src/text/plural";
import type * as english from "../../../src/watch/sentences";

export const t: typeof english.t = {
  liveNow: "Ahora en vivo",
  watchOnTv: "Ver lo mejor en TV",
  morePlayers: (n) => `y ${n} más`,

  tv: "TV",
  live: "En vivo",
  reconnecting: "Reconectando…",
  stayWithRoom: "Quedarme en esta sala",
  onAir: "En pantalla",
  ratedInProgress: (n) =>
    `${n} ${plural(n, { one: "carrera puntuable", other: "carreras puntuables" })} en curso`,
  replay: "Repetición",
  replayOfRated: "Repetición de una carrera puntuable",
  replayOfRecent: "Repetición de una carrera reciente",
  racedAt: (at) => `Disputada el ${dateAndTime(at)}. Se muestra a su ritmo real.`,
  loadingReplay: "Cargando una repetición…",
  play: "Reproducir",
  pause: "Pausar",
  skip: "Otra carrera",
  reviewRace: "Analizar la carrera",
  nobodyRacing: "Ahora no compite nadie",
  nobodyRacingText: "La próxima carrera pública aparecerá aquí en cuanto empiece. Podría ser la tuya.",
  findRace: "Buscar carrera",
  unreachable: "Sin conexión con el servidor",
  keepsTrying: "Esta página sigue intentándolo.",

  overlayHeading: "Gridrace",
  signedOut: "Se cerró la sesión en este dispositivo. Recarga para seguir.",
  noSuchRoom: "Sala no encontrada.",
  spoiler: "El reto de hoy no se puede mostrar.",
  startingSoon: "Empieza pronto",
  startsIn: (seconds) => `Empieza en ${seconds}`,
  draw: "Empate",
  finished: "Terminada",
  wins: (n) => plural(n, { one: "1 victoria", other: `${n} victorias` }),
  champion: (name, races) => rich`${name} gana la serie al mejor de ${races}`,

  overlay: {
    title: "Overlay para transmitir",
    preview: "Vista previa del overlay, en vivo",
    subject: "Overlay de",
    wholeEvent: "Todo el evento",
    thisHeat: "Esta tanda",
    withoutKey:
      "Esta vista previa incluye tus tableros en vivo. La dirección solo muestra lo que ve el público.",
    rows: "Participantes visibles",
    theme: "Tema",
    themes: { auto: "Sistema", light: "Claro", dark: "Oscuro" },
    background: "Fondo",
    backgrounds: { clear: "Ninguno", solid: "Opaco", green: "Verde" },
    show: "Mostrar",
    parts: { clock: "Reloj", boards: "Tableros", score: "Marcador" },
    howTo:
      "Añade esta dirección a tu programa de transmisión como fuente de navegador. Sigue las carreras por sí sola.",
    address: "Dirección del overlay",
  },
};
