import type * as english from "../../../src/moderation/privacy-sentences";
import { rich } from "../../../src/text/catalogue";
import { plural } from "../../../src/text/plural";

const withPlayer = "Mientras exista tu perfil";

export const t: typeof english.t = {
  privacy: "Privacidad",
  lead: "Juegas sin registro y sin correo. No hay anuncios ni rastreadores, y no se carga nada de otros sitios.",

  kept: "Qué se guarda y cuánto tiempo",
  items: (replayDays) => [
    {
      what: "Tu perfil",
      detail:
        "Un identificador aleatorio, tu nombre, puntuaciones, rachas, tiempos de los retos diarios, récords y tus últimas 200 carreras.",
      time: "180 días desde tu última visita. Con un código de recuperación o una llave de acceso, hasta que lo elimines.",
    },
    {
      what: "Clasificaciones",
      detail:
        "Tu identificador, con cada puntuación y cada tiempo de un reto diario. El nombre se toma de tu perfil.",
      time: "Hasta que elimines tus datos",
    },
    {
      what: "Entrenamiento y sprints",
      detail:
        "Tiempos recientes, los retos diarios que has practicado, las técnicas en las que te atascas y tus mejores resultados.",
      time: withPlayer,
    },
    {
      what: "Dispositivos",
      detail: "El tipo de navegador y de sistema de cada uno, y cuándo se usó por última vez.",
      time: withPlayer,
    },
    {
      what: "Código de recuperación y llaves de acceso",
      detail:
        "Un hash del código y la clave pública de cada llave. Ninguno sirve para iniciar sesión. También el tipo de navegador que creó cada llave y cuándo se usó por última vez.",
      time: "Hasta que los elimines",
    },
    {
      what: "Repeticiones",
      detail:
        "Cada jugada de una carrera y su momento, con tu identificador. Cualquiera que tenga el enlace de una repetición puede verla.",
      time:
        replayDays > 0
          ? `${replayDays} ${plural(replayDays, { one: "día", other: "días" })}. Las de eventos, para siempre.`
          : "Para siempre",
    },
    {
      what: "Salas",
      detail: "Nombres, jugadas y reacciones.",
      time: "24 horas desde la última actividad. En el reto semanal, hasta que acabe su semana. La lista de sus resultados, sin nombres, dura 48 horas.",
    },
    {
      what: "Actividad reciente",
      detail: "Qué puzles has visto e intentado, y contra quién has competido hoy.",
      time: "Hasta 30 días",
    },
    {
      what: "Grupos",
      detail: "El nombre del grupo y que perteneces a él. Solo sus miembros ven quién está dentro.",
      time: "Hasta que salgas o se elimine el grupo. Si te expulsan, guarda tu identificador hasta que se renueve su enlace.",
    },
    {
      what: "Eventos",
      detail:
        "Tus resultados y tu nombre en cada uno. Cualquiera que tenga el código de un evento puede ver su clasificación.",
      time: "Para siempre; tu nombre, hasta que elimines tus datos. Un evento que no llega a empezar, 90 días.",
    },
    {
      what: "Denuncias",
      detail:
        "Quién denunció qué nombre o resultado, y las partidas señaladas para que las revise la moderación.",
      time: "La moderación las ve durante 30 días, y se borran en un máximo de 60",
    },
    {
      what: "Decisiones de la moderación",
      detail: "Quién hizo qué, a quién y cuándo. Un nombre denunciado o sustituido se guarda con su perfil.",
      time: "Las últimas 2000 decisiones del sitio",
    },
  ],

  seen: "Qué ven los demás",
  seenText:
    "Tu nombre, puntuaciones, rachas, mejores tiempos y sprints, partidas rápidas y retos diarios son públicos, en las clasificaciones y en tu perfil.",
  browser: "En tu navegador",
  browserText:
    "Una cookie indica cuál es tu perfil. Si eliges un idioma, otra lo recuerda durante un año desde tu última visita. Tus demás ajustes y las jugadas sin enviar se quedan en el almacenamiento del navegador.",
  addressText:
    "El servidor mantiene tu dirección de red en memoria para limitar los abusos, y no la guarda con tu perfil.",

  yours: "Descarga o elimina tus datos",
  yoursText: (link) =>
    rich`En ${link("tu perfil")}, «Descargar mis datos» te da un archivo y «Eliminar mis datos» borra tu perfil al instante.`,
  staysText:
    "Tus partidas siguen en las repeticiones y los eventos, como «Perfil eliminado», y tu identificador, en el historial de tus rivales. Una sala muestra tu nombre hasta que caduca. Las copias de seguridad y los registros duran lo que la administración los conserve.",

  contact: "Quién administra este sitio",
  noContact: "La administración de este servidor no ha indicado un contacto.",
};
