import type * as english from "../../../src/learn/sentences";

export const t: typeof english.t = {
  learn: "Aprender",
  heading: "Aprende un puzle en dos minutos",
  introduction: "Todos tienen pocas reglas y una sola solución, y nunca hay que adivinar.",
  getFaster: "Gana velocidad",
  aboutDrills:
    "Un ejercicio es una posición breve que pide una técnica. Haz unos cuantos y la verás antes en una carrera.",
  chooseDrill: "Practicar una técnica",

  learnPuzzle: (puzzle) => `Aprende ${puzzle}`,
  rules: "Las reglas",
  right: "Bien",
  wrong: "Mal",
  allowed: "Válido",
  forbidden: "No válido",
  tryIt: "Pruébalo",
  techniques: "Técnicas",
  given: "Situación",
  suppose: "Suposición",
  therefore: "Conclusión",
  tips: "Consejos para empezar",
  practise: (puzzle) => `Practicar ${puzzle}`,
  allPuzzles: "Todos los puzles",

  controls: "Controles",
  pointer: { touch: "Dedo", mouse: "Ratón" },
  keyboard: "Teclado",
  sharedControls: [
    ["Elegir una casilla", "", "Flechas"],
    ["Deshacer, rehacer", "Los botones", "Ctrl+Z, Ctrl+Y"],
    ["Revisar, y pedir pista en una carrera", "Los botones", "C, H"],
    ["Probar una idea", "Ensayo, y luego Aceptar o Descartar", "T, y luego T o Q"],
    ["Cambiar de modo", "El selector bajo el tablero", "M"],
  ],
};
