import type * as english from "../../../src/training/technique-sentences";

export const techniqueSentences: typeof english.techniqueSentences = {
  shikaku: {
    "forced-one": {
      title: "El 1 obligado",
      how: "Un 1 cubre su propia casilla y nada más.",
      task: "Busca un 1 y dibuja su rectángulo.",
    },
    "corner-squeeze": {
      title: "Contra la esquina",
      how: "Dos bordes dejan pocas formas al número de una esquina. A menudo solo cabe una.",
      task: "Dibuja el rectángulo de un número de esquina que solo quepa de una forma.",
    },
    "edge-squeeze": {
      title: "Contra el borde",
      how: "Un borde le quita formas al número que lo toca, hasta que queda una.",
      task: "Dibuja el rectángulo de un número del borde que solo quepa de una forma.",
    },
    "only-rectangle": {
      title: "Rectángulo único",
      how: "Los demás números y los rectángulos dibujados bloquean todas las formas de un número menos una.",
      task: "Dibuja el rectángulo de un número que solo quepa de una forma.",
    },
    "only-reach": {
      title: "Alcance único",
      how: "Si a una casilla vacía solo llega un número, ese número tiene que cubrirla.",
      task: "Busca una casilla a la que solo llegue un número. Dibuja un rectángulo que se deduzca.",
    },
    "reserved-cells": {
      title: "Casillas reservadas",
      how: "Las casillas comunes a todas las formas de un número son suyas, y ningún otro puede usarlas.",
      task: "Busca casillas que un número cubra con seguridad. Dibuja un rectángulo que se deduzca.",
    },
    contradiction: {
      title: "Contradicción",
      how: "Una forma es incorrecta si deja de inmediato una casilla a la que no llega ningún número.",
      task: "Descarta una forma que aísle una casilla. Dibuja un rectángulo que se deduzca.",
    },
    trial: {
      title: "Ensayo",
      how: "Supón una forma y sigue sus consecuencias. Si llegas a un callejón sin salida, es incorrecta.",
      task: "Sigue mentalmente una forma hasta que falle. Dibuja un rectángulo que se deduzca.",
    },
  },
  heyawake: {
    neighbours: {
      title: "Vecinas",
      how: "Dos negras nunca comparten lado, así que las vecinas de una negra son blancas.",
      task: "Mira junto a las negras. Pon un punto en una casilla que deba ser blanca.",
    },
    "room-full": {
      title: "Región completa",
      how: "Si una región ya tiene todas sus negras, el resto es blanco.",
      task: "Busca una región con todas sus negras. Pon un punto en una casilla que deba ser blanca.",
    },
    count: {
      title: "Recuento",
      how: "Si una región necesita todas sus casillas libres, todas son negras.",
      task: "Busca una región sin casillas libres de sobra. Sombrea una que deba ser negra.",
    },
    run: {
      title: "La última de la línea",
      how: "Si una blanca más formaría una línea prohibida, esa casilla es negra.",
      task: "Busca una línea de blancas que deba cortarse. Sombrea una casilla que deba ser negra.",
    },
    "stock-room": {
      title: "Regiones típicas",
      how: "Algunas regiones tienen una sola solución: 2 en una línea de tres, 2 en un 2×2 de esquina, 3 en un 2×3 de borde, 5 en un 3×3.",
      task: "Busca una región de solución conocida. Sombrea una casilla que deba ser negra.",
    },
    "way-out": {
      title: "Salida",
      how: "Si a una casilla blanca solo le queda una vecina libre, esa vecina es blanca.",
      task: "Busca una blanca con una sola salida. Pon un punto en una casilla que deba ser blanca.",
    },
    cut: {
      title: "Corte",
      how: "Una casilla es blanca si sombrearla cerraría un muro diagonal y partiría en dos la zona blanca.",
      task: "Busca el hueco de un muro. Pon un punto en una casilla que deba ser blanca.",
    },
    patterns: {
      title: "Combinaciones",
      how: "Repasa las formas que quedan de completar una región. Donde todas coinciden, la casilla está decidida.",
      task: "Busca una región cuyas combinaciones coincidan. Sombrea o marca con un punto una casilla que se deduzca.",
    },
    contradiction: {
      title: "Contradicción",
      how: "Supón un color. Si se incumple una regla en cuatro pasos o menos, la casilla es del otro color.",
      task: "Sigue un color hasta que falle una regla. Sombrea o marca con un punto una casilla que se deduzca.",
    },
    "long-contradiction": {
      title: "Contradicción larga",
      how: "Supón un color y síguelo cinco pasos o más, hasta que se incumpla una regla.",
      task: "Sigue un color hasta que falle una regla. Sombrea o marca con un punto una casilla que se deduzca.",
    },
  },
};
