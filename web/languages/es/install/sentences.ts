import type * as english from "../../../src/install/sentences";

export const t: typeof english.t = {
  offline: "Sin conexión",
  explanation: "Gridrace no puede conectar con su servidor. En cuanto pueda, esta página seguirá sola.",
  movesAreKept: "Si estabas en una carrera, tus jugadas se conservan y el reloj sigue corriendo.",
  tryAgain: "Reintentar",
};
