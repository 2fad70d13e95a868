import type * as english from "../../../src/puzzlefile/sentences";

export const t: typeof english.t = {
  yourPuzzle: "Tu puzle",
  example: "https://puzz.link/p?…",
  help: (kB) =>
    `Pega un enlace (puzz.link, pzv.jp o Penpa+), una cuadrícula de números, un ID de partida de Tatham o un registro de Gridrace. El archivo puede ser de texto, CSV, pzprv3 o de janko.at, de hasta ${kB} kB. El puzle puede medir hasta 50×50 y debe tener una única solución.`,
  chooseFile: "Elegir un archivo",
  orDrop: "o suéltalo aquí",
  dropNow: "Suelta el archivo para leerlo",
  fileRead: (name) => `Se leyó «${name}».`,
  restore: "Recuperar el texto anterior",
  nothingPasted: "Primero pega un puzle o elige su archivo.",
  textTooLarge: (kB) => `El texto ocupa más de ${kB} kB. Deja solo el puzle e inténtalo de nuevo.`,
  fileTooLarge: (name, kB) =>
    `«${name}» tiene más de ${kB} kB de texto. Elige un archivo que solo contenga el puzle.`,
  fileEmpty: (name) => `El archivo «${name}» está vacío. Elige otro.`,
  notText: (name) =>
    `«${name}» no es texto sin formato. Si es una hoja de cálculo, guárdala como CSV o copia sus celdas y pégalas aquí.`,
  unreadable: (name) => `No se pudo abrir «${name}». Elígelo otra vez o pega su contenido.`,
  severalFiles: "Suelta los archivos de uno en uno.",

  copyRecord: "Copiar registro",
  download: "Descargar puzle",
};
