import type * as english from "../../../src/app/page-sentences";

export const t: typeof english.t = {
  languageName: "Deutsch",
  description: "Logikrätsel um die Wette lösen. Ein Link, keine Registrierung.",
  needsScripts: "Gridrace braucht JavaScript.",
  notLoaded: "Gridrace konnte seine Dateien nicht laden",
  reload: "Lade die Seite neu, um es noch einmal zu versuchen.",
  notUnderPath:
    "Wenn du diesen Server betreibst: Gridrace läuft nicht unter einem Pfad wie example.org/gridrace/. Gib ihm einen eigenen Hostnamen oder Port.",
  // The animals are all masculine, so that every adjective agrees.
  guestNames: {
    first: `Flinker Kluger Mutiger Munterer Heiterer Ruhiger Schlauer Tapferer Wacher Weiser Froher Kühner
      Sanfter Stolzer Treuer Edler Emsiger Eifriger Fixer Flotter Findiger Pfiffiger Goldener
      Lustiger Netter Rascher Sonniger Stiller Starker Wendiger`,
    spaced: true,
    second: `Adler Biber Bär Dachs Delfin Eisbär Elch Falke Fink Fuchs Gecko Hamster Hase Hirsch Igel Kauz
      Koala Kolibri Kranich Lemur Luchs Marder Otter Panda Pelikan Pinguin Rabe Reiher Tukan Uhu`,
  },
  previews: {
    raceMe: (puzzle) => `Tritt gegen mich an: ${puzzle}`,
    watch: (puzzle) => `Schau beim Rennen zu: ${puzzle}`,
    room: (code) => `Raum ${code} auf Gridrace. Ein Rätsel für alle, ohne Registrierung.`,
    sprint: (code) =>
      `Raum ${code} auf Gridrace. Ein Sprint: Wer in drei Minuten die meisten Rätsel löst, gewinnt. Ohne Registrierung.`,
    event: "Ein Rätselturnier auf Gridrace. Mit einem Klick dabei, ohne Registrierung.",
    finishedEvent: "Der Endstand eines Rätselturniers auf Gridrace.",
  },
};
