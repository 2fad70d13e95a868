import type * as english from "../../../src/api/error-sentences";
import { tooOften } from "../../../src/api/too-often";
import { duration } from "../../../src/text/format";
import { plural } from "../../../src/text/plural";
import { t } from "./sentences";

const copyAgain = "Vuelve a copiarlo entero.";
const markBlanks = "Pon un punto en cada casilla vacía.";

export const errorSentences: typeof english.errorSentences = {
  address_new_players: tooOften("Desde tu red se han creado demasiados perfiles."),
  address_new_rooms: tooOften("Desde tu red se han creado demasiadas salas."),
  address_open_sockets: () =>
    "Hay demasiadas salas abiertas en tu red. Cierra una pestaña o inténtalo más tarde.",
  address_results: tooOften("Desde tu red se han pedido resultados demasiadas veces."),
  address_transfer_links: tooOften("Desde tu red se han creado demasiados enlaces."),
  address_waiting_matches: () =>
    "Hay demasiada gente de tu red buscando rival. Inténtalo de nuevo en un momento.",
  address_wrong_codes: tooOften("Desde tu red se han probado demasiados códigos o invitaciones incorrectos."),
  address_wrong_links: tooOften("Desde tu red se han probado demasiados enlaces incorrectos."),
  already_solved: () => "La solución de este puzle es el tablero vacío, así que no hay nada que resolver.",
  bad_after: () => "Pide los resultados posteriores al número de una carrera, o a 0.",
  bad_difficulty: () => "El servidor no ofrece esa dificultad. Elige otra.",
  bad_hint_cost: ({ max }) => `Una pista puede costar hasta ${duration(max)}. Elige otro valor.`,
  bad_board_delay: ({ max }) => `Los tableros pueden retrasarse hasta ${duration(max)}. Elige otro retraso.`,
  bad_series: () => "Una serie es al mejor de 3 o al mejor de 5. Elige una de las dos.",
  bad_size: ({ min, max }) => `Este puzle tiene tamaños de ${min} a ${max}. Elige uno de ellos.`,
  weekly_not_ready: () =>
    "El reto semanal se abrirá cuando el servidor termine de actualizarse. Inténtalo más tarde.",
  no_expert: ({ min, max }) =>
    `El nivel experto tiene tamaños de ${min} a ${max}. Elige un tablero más grande u otra dificultad.`,
  bad_time_limit: ({ min, max }) => `Elige un límite de tiempo entre ${duration(min)} y ${duration(max)}.`,
  banned: () => "Tienes prohibido competir en este servidor. Aún puedes mirar.",
  board_too_large: ({ width, height, maxWidth, maxHeight }) =>
    `El tablero es demasiado grande: mide ${width}×${height}, y el máximo es ${maxWidth}×${maxHeight}.`,
  board_without_cells: ({ width, height }) =>
    `Un tablero de ${width}×${height} no tiene casillas. Vuelve a copiar el puzle entero.`,
  body_cut_short: () => t.unreachable,
  body_too_large: () => t.tooLarge,
  border_in_room: ({ row, column }) =>
    `Hay una frontera dentro de una región, en la fila ${row + 1}, columna ${column + 1}: Gridrace solo admite fronteras entre regiones.`,
  bots_not_matched: () =>
    "Las partidas rápidas son para personas. Un bot puede crear una sala o entrar en una con su código.",
  came_late: () => "Llegaste después de la salida, y tienes plaza en la próxima carrera.",
  counting_down: () => "La carrera está a punto de empezar.",
  cross_origin: () => t.wrongAddress,
  daily_is_fixed: () => "Un reto diario se juega una vez, en solitario, y sus ajustes no se pueden cambiar.",
  file_variant: ({ variant }) => `El archivo indica la variante «${variant}», que Gridrace no admite.`,
  file_without_size: () => `El archivo no indica el tamaño del tablero. ${copyAgain}`,
  game_id_bad_clue: ({ text }) =>
    `El ID de partida está dañado o es de otro tipo de puzle: «${text}» no es un número válido. ${copyAgain}`,
  game_id_too_long: () =>
    `El ID de partida es demasiado largo para su tablero, o es de otro tipo de puzle. ${copyAgain}`,
  game_id_too_short: () => `El ID de partida está incompleto o es de otro tipo de puzle. ${copyAgain}`,
  grid_ambiguous: () =>
    `No se sabe si las filas o columnas vacías son parte del tablero. ${markBlanks} No dejes líneas vacías dentro de la cuadrícula.`,
  grid_bad_cell: ({ text, row, column }) =>
    `En la fila ${row}, columna ${column} hay «${text}», que no es un número entero ni una casilla vacía.`,
  grid_not_utf8: () =>
    "La cuadrícula tiene caracteres que no se pudieron leer. Guarda el archivo como UTF-8.",
  grid_row_count: ({ rows, height }) =>
    `El tamaño que indica el archivo no coincide con su cuadrícula: el número de filas es ${rows} y debería ser ${height}. ${copyAgain}`,
  grid_row_length: ({ row, cells, width }) =>
    `La fila ${row} tiene ${cells} ${plural(cells, { one: "casilla", other: "casillas" })} y debería tener ${width}. ${markBlanks}`,
  grid_size_or_row: () =>
    `La primera línea puede ser el tamaño de la cuadrícula o su primera fila. ${markBlanks}`,
  grid_wrong_size: ({ stated, width, height }) =>
    `La línea del tamaño dice ${stated}, pero la cuadrícula mide ${width}×${height}.`,
  grid_wrong_sum: ({ sum, width, height, cells }) =>
    `Los números suman ${sum}, pero los de un Shikaku de ${width}×${height} suman ${cells}. Revisa los números y que no falte ninguna fila o columna vacía.`,
  heyawake_without_rooms: () =>
    "Este Heyawake no tiene regiones: una cuadrícula de números no basta para indicarlas. Usa su enlace.",
  hints_off: () => "En esta carrera no hay pistas.",
  internal: () => t.serverFault,
  delay_not_ready: () =>
    "Esta sala no puede retrasar sus tableros porque el servidor se estaba actualizando. Crea otra en unos minutos.",
  organising_not_ready: () =>
    "Esta sala no puede hacer eso porque el servidor se estaba actualizando. Crea otra en unos minutos.",
  standing_in: () => "Diriges la sala de forma provisional. Eso solo puede hacerlo su titular.",
  raced_sprint: () => "Participaste en este sprint, así que no puedes terminarlo antes de tiempo.",
  host_still_solving: () => "Podrás hacerlo cuando acabe tu propia carrera.",
  no_racers: () => "Aún no hay nadie para competir. Invita a alguien o compite tú.",
  is_owner: () => "Estás sustituyendo a esa persona, y no puedes expulsarla.",
  kind_is_fixed: () =>
    "Esta sala se creó para un puzle concreto. Podrás elegir otro tipo después de su carrera.",
  link_bad_borders: () => `Las fronteras del enlace están dañadas. ${copyAgain}`,
  link_bad_clue: ({ text }) => `El enlace está dañado: «${text}» no es un número válido. ${copyAgain}`,
  link_cut_short: () => `El enlace está incompleto o partido. ${copyAgain}`,
  link_option: ({ option }) =>
    `El enlace lleva la opción «${option}», que cambia las reglas. Gridrace no admite esa variante.`,
  link_variant: () => "Quien creó este puzle añadió una regla especial que Gridrace no admite.",
  link_without_puzzle: () => `El enlace no contiene un puzle o está incompleto. ${copyAgain}`,
  link_without_size: () => `El enlace no indica el tamaño del tablero. ${copyAgain}`,
  many_solutions: () => "Este puzle tiene más de una solución; comprueba que se copió entero.",
  mode_not_ready: () =>
    "El servidor se está actualizando y aún no puede crear esta sala. Inténtalo de nuevo en unos minutos.",
  name_blank: () => "Un nombre necesita al menos un carácter visible.",
  name_too_long: ({ max, length }) =>
    `Un nombre puede tener hasta ${max} caracteres, y este tiene ${length}. Acórtalo.`,
  no_daily_number: ({ today }) => `Ese reto no existe. El más reciente es el #${today}.`,
  no_daily_series: () => "Ese reto no existe. Elige uno de los de hoy.",
  no_player: () => "Ese perfil no existe.",
  no_puzzle: () =>
    "Aquí no hay ningún puzle: usa un enlace, un ID de partida de Tatham, una cuadrícula de números o un registro de puzle.",
  no_replay: () => "Esa repetición no existe; puede que haya caducado.",
  no_room: () => "No hay ninguna sala con ese código. Revísalo o pide otro: puede que la sala haya caducado.",
  no_solution: () => "Este puzle no tiene solución; comprueba que se copió entero.",
  no_such_run: () =>
    "No se puede competir contra esa partida. Elige una en la que una persona resolviera el puzle.",
  no_token: () => t.noPlayer,
  no_transfer: () => "Este enlace ya se usó o caducó; crea uno nuevo en tu otro dispositivo.",
  nobody_to_host: () => "Solo puedes ceder la sala a otra persona que esté aquí ahora.",
  nobody_to_remove: () => "Esa persona ya no está en la sala.",
  not_a_bot: () => "Solo un perfil nuevo puede declararse bot.",
  not_a_puzzle: ({ text }) =>
    `«${text}» no es un enlace de puzle, un ID de partida de Tatham, una cuadrícula de números ni un registro de puzle.`,
  not_a_websocket: () =>
    "Algo en esta red bloquea las conexiones en tiempo real. Prueba con otra red o avisa a quien administra el servidor.",
  not_host: () => "Eso solo puede hacerlo quien dirige la sala.",
  not_seated: () => "Estás mirando; para hacer eso necesitas una plaza.",
  not_started: () => "La carrera aún no ha empezado.",
  not_text: () =>
    "Esto no es texto sin formato. Si es una hoja de cálculo, guárdala como CSV o copia sus celdas y pégalas aquí.",
  other_genre: ({ genre }) => `Gridrace no admite puzles de tipo «${genre}».`,
  other_player: () =>
    "No se cambió nada, porque este navegador usa ahora otro perfil. Recarga para seguir con él.",
  other_race: () => "Llegó demasiado tarde: la sala ya pasó a otra carrera.",
  own_race_over: () => "Tu carrera ya terminó.",
  penpa_damaged: () => `El enlace de Penpa+ está dañado. ${copyAgain}`,
  penpa_extras: () =>
    "Este puzle de Penpa+ tiene sombreados, figuras, líneas o texto además de sus números y fronteras. Gridrace no admite esas variantes.",
  penpa_shape: () =>
    "Este tablero de Penpa+ no es un rectángulo de casillas cuadradas, que es lo único que admite Gridrace.",
  penpa_too_large: () =>
    "Este enlace de Penpa+ contiene demasiados datos. Vuelve a compartir el puzle desde Penpa+, sin su historial.",
  player_new_rooms: tooOften("Has creado muchas salas en poco tiempo."),
  player_open_sockets: () => "Tienes demasiadas salas abiertas. Cierra una pestaña e inténtalo de nuevo.",
  player_results: tooOften("Has pedido resultados demasiadas veces."),
  player_transfer_links: tooOften("Has creado muchos enlaces en poco tiempo."),
  player_waiting_matches: () => "Ya estás buscando rival en otras pestañas. Cierra una e inténtalo de nuevo.",
  player_wrong_codes: tooOften("Has probado demasiados códigos o invitaciones incorrectos."),
  player_wrong_links: tooOften("Has probado demasiados enlaces incorrectos."),
  race_over: () => "La carrera terminó; la siguiente empieza con una revancha.",
  random_seed: () =>
    "Esto es una semilla aleatoria, que solo el programa de Tatham sabe convertir en puzle: copia el ID de partida de su opción «Specific», que lleva «:» en lugar de «#».",
  reacted_too_soon: ({ seconds }) => `Una reacción cada ${seconds} segundos, por favor.`,
  record_cut_short: () => `El registro está incompleto. ${copyAgain}`,
  request_too_slow: () => "Tu conexión fue demasiado lenta para enviarlo. Inténtalo de nuevo.",
  rival_left: () => "Tu rival se fue.",
  room_clue_too_large: ({ count }) =>
    `El enlace está dañado: en ninguna región caben ${count} casillas negras. ${copyAgain}`,
  room_full: ({ seats }) => `Las ${seats} plazas están ocupadas.`,
  room_spent: () => "Esta sala ya no admite más carreras. Crea otra.",
  room_unreadable: () => t.damagedRoom,
  room_with_two_numbers: ({ row, column }) =>
    `Una región tiene un segundo número en la fila ${row}, columna ${column}. Falta una frontera, o es otro tipo de puzle.`,
  several_puzzles: () => "Aquí hay varios puzles: ponlos de uno en uno.",
  several_records: () => "Aquí hay varios registros: ponlos de uno en uno.",
  solver_busy: () => "El servidor está ocupado resolviendo otros puzles; inténtalo de nuevo en un momento.",
  solver_timed_out: () =>
    "Este puzle es demasiado difícil para que el servidor compruebe que su solución es única. Prueba con otro.",
  spoiler: () =>
    "Este reto sigue en juego: termina antes tu intento, o vuelve cuando acabe su día o su semana.",
  stopping: () => "El servidor se está reiniciando. Inténtalo de nuevo en un momento.",
  store_unavailable: () => "El servidor no puede cargar ni guardar ahora. Inténtalo de nuevo en un momento.",
  timed_out: () => t.noAnswer,
  too_big_for_bots: () => "Este puzle es demasiado grande para los bots; quítalos para empezar.",
  too_many_lines: ({ max }) => `El texto tiene más de ${max} líneas. Pon los puzles de uno en uno.`,
  too_many_moves: ({ max }) =>
    `Ya hiciste las ${max} jugadas que permite una carrera, así que no se pueden guardar más.`,
  tools_not_ready: () =>
    "El servidor se está actualizando, así que esta carrera no tiene ensayos ni marcas de lados. Tus demás jugadas se conservan.",
  ghost_not_ready: () =>
    "El servidor se está actualizando y aún no puede repetir esta partida como fantasma. Inténtalo de nuevo en unos minutos.",
  too_much_play: () =>
    "Ya hiciste todas las jugadas que permite una carrera, así que no se pueden guardar más.",
  under_way: () => "La carrera está en curso.",
  unknown_kind: () => "Este servidor no ofrece ese tipo de puzle. Elige otro.",
  zero_clue: ({ row, column }) =>
    `El puzle está dañado o es de otro tipo: tiene un 0 en la fila ${row + 1}, columna ${column + 1}.`,
};
