import type * as english from "../../../src/site/sentences";


export const t: typeof english.t = {
  brand: "Gridrace",
  pageTitle: (title) => `${title} · Gridrace`,
  site: "Sitio",
  daily: "Retos",
  tv: "TV",
  learn: "Reglas",
  ratings: "Ranking",
  profile: "Perfil",

  settings: "Ajustes",
  theme: "Tema",
  themes: { system: "Sistema", light: "Claro", dark: "Oscuro" },
  sound: "Sonido",
  soundHelp: "Jugadas, salida y llegada.",
  zen: "Modo zen",
  zenHelp: "Sin reloj ni rivales mientras resuelves.",
  tapCycle: "Ciclo de toques",
  tapCycleHelp: "En los puzles de sombrear, cada toque alterna negra, punto y blanca.",
  crosshair: "Resaltar fila y columna",
  crosshairHelp: "Ayuda a encontrar la casilla seleccionada.",
  privacy: "Privacidad",

  setUpRace: "Preparar una carrera",
  noSuchPage: "Página no encontrada",
  noSuchPageText: "No hay nada en esta dirección.",
  noSuchRoom: "Sala no encontrada",
  noSuchRoomText: "Puede que el código esté mal escrito o que la sala haya caducado.",
  notLoadedTitle: "Error de carga",
  notLoaded: "La página no se cargó",
  notLoadedText: "No hay conexión, o el sitio se acaba de actualizar.",
  reload: "Recargar",
};
