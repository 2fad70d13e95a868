import type * as english from "../../../../src/kinds/heyawake/lesson-sentences";

export const t: typeof english.t = {
  numbers: {
    title: "Los números cuentan casillas negras",
    text: "Una región con número tiene exactamente esa cantidad. Una región sin número puede tener las que sean.",
  },
  neverTouch: {
    title: "Las negras no se tocan",
    text: "Pueden coincidir en una esquina, pero nunca compartir un lado.",
  },
  connected: {
    title: "Las blancas siguen conectadas",
    text: "Se puede ir de cualquier casilla blanca a cualquier otra con pasos horizontales y verticales.",
  },
  contrast: {
    title: "Dos reglas, dos puzles",
    text: "Heyawake tiene dos reglas para las líneas de casillas blancas. La de Nikoli es la de los libros y puzz.link. La de tres blancas es más estricta. En una carrera siempre se ve cuál se aplica.",
  },
  neighbours: { title: "Vecinas", text: "Las casillas que comparten lado con una negra son blancas." },
  count: {
    title: "Recuento",
    text: "Si una región ya tiene sus negras, el resto es blanco. Si necesita todas sus casillas libres, todas son negras.",
  },
  lastCell: {
    title: "La última de la línea",
    text: "Una blanca más formaría una línea prohibida, así que la casilla marcada es negra.",
  },
  stockRooms: {
    title: "Regiones típicas",
    text: "Algunas regiones tienen una sola solución. Un 2 en una línea de tres ocupa los extremos, y un 5 en un 3×3, las esquinas y el centro.",
  },
  cornerTwo: {
    title: "Un 2 en la esquina",
    text: "En un 2×2 de esquina, la otra diagonal encerraría la casilla del rincón.",
  },
  wayOut: {
    title: "Salida",
    text: "Si a una casilla blanca solo le queda una vecina libre, esa vecina es blanca.",
  },
  cut: {
    title: "Corte",
    text: "Sombrear la casilla marcada cerraría un muro diagonal de borde a borde, así que es blanca.",
  },
  patterns: {
    title: "Combinaciones",
    text: "Repasa las formas que quedan de completar una región. Este 2 tiene dos, y ambas sombrean la casilla marcada.",
  },
  contradiction: {
    title: "Contradicción",
    text: "Supón que la casilla marcada es negra. Entonces el 1 ocupa su casilla derecha y la esquina queda encerrada. Por tanto, es blanca.",
  },
  nikoliStarter:
    "Pulsa una casilla para sombrearla. Empieza por el 2 de arriba: en su región, dos negras solo caben de una forma.",
  threeWhitesStarter:
    "Pulsa una casilla para sombrearla. Empieza por el 0: sus dos casillas son blancas, así que la de encima y la de debajo son negras.",
  nikoliRuleTitle: "Una frontera como máximo",
  threeWhitesRuleTitle: "Tres blancas, una región",
  ruleAndDots: (rule) => `${rule} Los puntos te sirven para anotar que una casilla es blanca.`,
  insideOneRoom: "Dentro de una región",
  twoAcrossBorder: "Dos casillas y un cruce",
  threeAcrossBorder: "Tres casillas y un cruce",
  acrossTwoBorders: "Dos cruces",
  controls: [
    ["Sombrear o borrar una casilla", "Púlsala", "Espacio o Enter"],
    [
      "Poner un punto en una blanca",
      { touch: "Púlsala en modo Punto", mouse: "Clic derecho, o púlsala en modo Punto" },
      "D",
    ],
    ["Marcar varias casillas", "Arrastra: la primera decide la marca", "Mayús + flechas y una tecla"],
    ["Borrar una marca", "Púlsala otra vez en su modo", "Retroceso o Supr"],
  ],
  tips: [
    "Empieza por los ceros y por las regiones con un número grande para su tamaño.",
    "Pon un punto en las casillas que sabes que son blancas. No es obligatorio, pero ayuda a ver las líneas prohibidas.",
    "Tras cada casilla negra, mira sus diagonales por si hay un muro a punto de cerrarse.",
    "Las regiones sin número también cuentan: sus fronteras obligan a poner negras.",
    "Nunca hace falta adivinar. Si te atascas, sigue cada línea de puntos hasta el final.",
  ],
};
