import type * as english from "../../../../src/kinds/shikaku/lesson-sentences";

export const t: typeof english.t = {
  oneNumberEach: {
    title: "Un solo número",
    text: "Cada rectángulo contiene exactamente un número: ni dos ni ninguno. Los cuadrados también son rectángulos.",
  },
  area: {
    title: "El número es el área",
    text: "Un 4 necesita cuatro casillas, en cuadrado o en línea. Puede estar en cualquiera de ellas.",
  },
  noGaps: {
    title: "Sin huecos ni solapes",
    text: "El puzle está resuelto cuando cada casilla pertenece a un solo rectángulo.",
  },
  forcedOne: { title: "El 1 obligado", text: "Un 1 cubre su propia casilla y nada más." },
  squeeze: {
    title: "Contra la esquina o el borde",
    text: "Un borde descarta formas. Este 4 no cabe en vertical, y otros números le bloquean la fila y el cuadrado de arriba.",
  },
  onlyRectangle: {
    title: "Rectángulo único",
    text: "Cada rectángulo que dibujas bloquea otros. El 3 ya no puede bajar, así que va en horizontal.",
  },
  onlyReach: {
    title: "Alcance único",
    text: "Pregúntate qué número puede cubrir una casilla vacía. A esta esquina solo llega el 6, y de una sola forma.",
  },
  reservedCells: {
    title: "Casillas reservadas",
    text: "Vaya como vaya, el 3 cubre la casilla marcada. Así que el 2 de abajo no puede subir y tiene que ir a la izquierda.",
  },
  contradiction: {
    title: "Contradicción",
    text: "Prueba una forma mentalmente. Si el 2 va a la izquierda o hacia abajo, nada puede cubrir la esquina marcada. Por tanto, va a la derecha.",
  },
  starter:
    "Arrastra de una esquina del rectángulo a la opuesta. Empieza por el 4 de arriba a la izquierda: solo admite una forma.",
  controls: [
    [
      "Dibujar un rectángulo",
      "Arrastra de esquina a esquina",
      "Mayús + flechas y luego Espacio, Enter, D o 1",
    ],
    ["Dibujar una casilla", "Púlsala", "Espacio, Enter, D o 1"],
    [
      "Borrar",
      {
        touch: "Dibújalo otra vez o púlsalo en modo Borrar",
        mouse: "Dibújalo otra vez, arrastra con el botón derecho o púlsalo en modo Borrar",
      },
      "Retroceso, Supr, X, E o 0",
    ],
    [
      "Marcar un lado, como nota",
      "En modo Lados, pulsa cerca de él o arrastra por las líneas",
      "I, J, K o L: arriba, izquierda, abajo o derecha",
    ],
    ["Cancelar la selección", "", "Esc"],
  ],
  tips: [
    "Empieza por los números grandes: son los que caben en menos sitios.",
    "El 2, el 3, el 5 y el 7 siempre van en línea recta.",
    "Avanza desde las esquinas y los bordes hacia el centro.",
    "Mira junto a lo que acabas de dibujar: un rectángulo obligado suele forzar el siguiente.",
    "Nunca hace falta adivinar. Si los números no dicen nada, fíjate en las casillas vacías.",
  ],
};
