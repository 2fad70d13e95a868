import type * as english from "../../../src/app/page-sentences";

export const t: typeof english.t = {
  languageName: "Español",
  description: "Reta a tu gente a puzles de lógica. Basta un enlace, sin registro.",
  needsScripts: "Gridrace necesita JavaScript.",
  notLoaded: "Gridrace no pudo cargar sus archivos",
  reload: "Recarga la página para intentarlo de nuevo.",
  notUnderPath:
    "Si administras este servidor: Gridrace no se puede servir bajo una ruta, como example.org/gridrace/. Dale un nombre de host o un puerto propio.",

  // The animals are all masculine, so that every adjective agrees.
  guestNames: {
    first: `Búho Castor Ciervo Cisne Colibrí Cóndor Delfín Erizo Flamenco Gorrión Halcón Hurón Jaguar
      Jilguero Koala Lémur Lince Lobo Mapache Mirlo Ocelote Oso Panda Pelícano Pingüino Puma Quetzal
      Tapir Tejón Tucán`,
    spaced: true,
    second: `Ágil Alegre Amable Astuto Atento Audaz Contento Curioso Dorado Elegante Feliz Fiel Genial
      Gentil Hábil Ingenioso Jovial Leal Ligero Listo Noble Paciente Risueño Sabio Sagaz Sereno
      Tenaz Tranquilo Valiente Veloz`,
  },
  previews: {
    raceMe: (puzzle) => `Te reto a un ${puzzle}`,
    watch: (puzzle) => `Mira una carrera de ${puzzle}`,
    room: (code) => `Sala ${code} en Gridrace. El mismo puzle para todo el mundo, y sin registro.`,
    sprint: (code) =>
      `Sala ${code} en Gridrace. Un sprint: gana quien resuelva más puzles en tres minutos. Sin registro.`,
    event: "Un torneo de puzles en Gridrace. Únete con un toque, sin registro.",
    finishedEvent: "La clasificación final de un torneo de puzles en Gridrace.",
  },
};
