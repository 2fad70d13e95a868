import type * as english from "../../../src/training/technique-sentences";

export const techniqueSentences: typeof english.techniqueSentences = {
  shikaku: {
    "forced-one": {
      title: "Die Eins",
      how: "Eine 1 belegt ihr eigenes Feld und sonst nichts.",
      task: "Finde eine 1 und zeichne ihr Rechteck.",
    },
    "corner-squeeze": {
      title: "Enge in der Ecke",
      how: "Zwei Ränder lassen einer Zahl in der Ecke wenige Formen. Oft passt nur eine.",
      task: "Zeichne das Rechteck einer Zahl in der Ecke, die nur eine Möglichkeit hat.",
    },
    "edge-squeeze": {
      title: "Enge am Rand",
      how: "Der Rand nimmt einer Zahl, die an ihm steht, Formen weg, bis nur eine bleibt.",
      task: "Zeichne das Rechteck einer Zahl am Rand, die nur eine Möglichkeit hat.",
    },
    "only-rectangle": {
      title: "Einziges Rechteck",
      how: "Andere Zahlen und gezeichnete Rechtecke blockieren alle Formen einer Zahl bis auf eine.",
      task: "Zeichne das Rechteck einer Zahl, die nur eine Möglichkeit hat.",
    },
    "only-reach": {
      title: "Reichweite",
      how: "Erreicht nur eine Zahl ein leeres Feld, muss sie es belegen.",
      task: "Finde ein Feld, das nur eine Zahl erreicht. Zeichne ein Rechteck, das daraus folgt.",
    },
    "reserved-cells": {
      title: "Reservierte Felder",
      how: "Felder, die in allen Formen einer Zahl liegen, gehören ihr. Für andere Zahlen sind sie tabu.",
      task: "Finde Felder, die eine Zahl sicher belegt. Zeichne ein Rechteck, das daraus folgt.",
    },
    contradiction: {
      title: "Widerspruch",
      how: "Eine Form ist falsch, wenn durch sie sofort ein Feld für keine Zahl mehr erreichbar ist.",
      task: "Schließe eine Form aus, die ein Feld abschneidet. Zeichne ein Rechteck, das daraus folgt.",
    },
    trial: {
      title: "Probe",
      how: "Nimm eine Form an und verfolge, was sie erzwingt. Führt das in eine Sackgasse, ist die Form falsch.",
      task: "Verfolge eine Form im Kopf bis in die Sackgasse. Zeichne ein Rechteck, das daraus folgt.",
    },
  },
  heyawake: {
    neighbours: {
      title: "Nachbarn",
      how: "Schwarzfelder teilen nie eine Kante, also sind die Felder daneben weiß.",
      task: "Schau neben die Schwarzfelder. Setze einen Punkt, der daraus folgt.",
    },
    "room-full": {
      title: "Volles Gebiet",
      how: "Hat ein Gebiet alle seine Schwarzfelder, ist der Rest weiß.",
      task: "Finde ein Gebiet, das seine Zahl erreicht hat. Setze einen Punkt, der daraus folgt.",
    },
    count: {
      title: "Abzählen",
      how: "Braucht ein Gebiet alle seine offenen Felder, sind sie schwarz.",
      task: "Finde ein Gebiet, das jedes offene Feld braucht. Schwärze ein Feld, das daraus folgt.",
    },
    run: {
      title: "Das letzte Feld einer Reihe",
      how: "Ergäbe ein weiteres weißes Feld eine verbotene Reihe, ist dieses Feld schwarz.",
      task: "Finde eine weiße Reihe, die enden muss. Schwärze ein Feld, das daraus folgt.",
    },
    "stock-room": {
      title: "Standardgebiete",
      how: "Manche Gebiete haben nur eine Lösung: 2 im Dreierstreifen, 2 im 2×2 in der Ecke, 3 im 2×3 am Rand, 5 im 3×3.",
      task: "Finde ein Gebiet mit bekannter Lösung. Schwärze ein Feld, das daraus folgt.",
    },
    "way-out": {
      title: "Ausweg",
      how: "Hat ein weißes Feld nur noch einen offenen Nachbarn, muss dieser weiß sein.",
      task: "Finde ein weißes Feld mit nur einem Ausweg. Setze einen Punkt, der daraus folgt.",
    },
    cut: {
      title: "Trennwand",
      how: "Ein Feld ist weiß, wenn es geschwärzt eine diagonale Wand schließen und die weißen Felder trennen würde.",
      task: "Finde die Lücke in einer Wand. Setze einen Punkt, der daraus folgt.",
    },
    patterns: {
      title: "Muster",
      how: "Geh durch, wie sich ein Gebiet noch füllen lässt. Wo alle Möglichkeiten übereinstimmen, steht das Feld fest.",
      task: "Finde ein Gebiet, dessen Möglichkeiten übereinstimmen. Markiere ein Feld, das daraus folgt.",
    },
    contradiction: {
      title: "Widerspruch",
      how: "Nimm eine Farbe an. Verletzt das in höchstens vier Schritten eine Regel, hat das Feld die andere Farbe.",
      task: "Verfolge eine Farbe, bis eine Regel verletzt ist. Markiere ein Feld, das daraus folgt.",
    },
    "long-contradiction": {
      title: "Langer Widerspruch",
      how: "Nimm eine Farbe an und verfolge sie über fünf oder mehr Schritte, bis eine Regel verletzt ist.",
      task: "Verfolge eine Farbe, bis eine Regel verletzt ist. Markiere ein Feld, das daraus folgt.",
    },
  },
};
