/** By the kind's name up to its first dash, and then by the server's name for the technique. */
export const techniqueSentences = {
  shikaku: {
    "forced-one": {
      title: "Forced one",
      how: "A 1 covers its own cell and nothing else.",
      task: "Find a 1, and draw its rectangle.",
    },
    "corner-squeeze": {
      title: "Corner squeeze",
      how: "Two edges leave a number in a corner few shapes. Often only one fits.",
      task: "Draw the rectangle of a corner number that has one way to fit.",
    },
    "edge-squeeze": {
      title: "Edge squeeze",
      how: "An edge takes shapes away from a number on it, until one is left.",
      task: "Draw the rectangle of an edge number that has one way to fit.",
    },
    "only-rectangle": {
      title: "Only rectangle",
      how: "Other numbers and drawn rectangles block all of a number’s shapes but one.",
      task: "Draw the rectangle of a number that has one way to fit.",
    },
    "only-reach": {
      title: "Only reach",
      how: "If just one number can reach an empty cell, that number must cover it.",
      task: "Find a cell that only one number can reach. Draw one rectangle that follows.",
    },
    "reserved-cells": {
      title: "Reserved cells",
      how: "Cells that all of a number’s shapes share are its own, so other numbers must keep out.",
      task: "Find cells that a number is sure to cover. Draw one rectangle that follows.",
    },
    contradiction: {
      title: "Contradiction",
      how: "A shape is wrong if it at once leaves a cell that no number can reach.",
      task: "Rule out a shape that strands a cell. Draw one rectangle that follows.",
    },
    trial: {
      title: "Trial",
      how: "Suppose a shape, and follow what it forces. If that ends in a dead end, the shape is wrong.",
      task: "Follow a shape to a dead end in your head. Draw one rectangle that follows.",
    },
  },
  heyawake: {
    neighbours: {
      title: "Neighbours",
      how: "Black cells never share an edge, so the cells beside one are white.",
      task: "Look beside the black cells. Dot one cell that must be white.",
    },
    "room-full": {
      title: "Full room",
      how: "A room that has its number of black cells is white everywhere else.",
      task: "Find a room that has its number. Dot one cell that must be white.",
    },
    count: {
      title: "Count",
      how: "A room that needs all its open cells gets them.",
      task: "Find a room with no open cell to spare. Shade one cell that must be black.",
    },
    run: {
      title: "The last cell of a line",
      how: "If one more white cell would make a forbidden line, that cell is black.",
      task: "Find a line of whites that must stop. Shade one cell that must be black.",
    },
    "stock-room": {
      title: "Stock rooms",
      how: "Some rooms have one answer: 2 in a line of three, 2 in a corner 2×2, 3 in an edge 2×3, 5 in a 3×3.",
      task: "Find a room with a well-known answer. Shade one cell that must be black.",
    },
    "way-out": {
      title: "Way out",
      how: "A white cell with one open neighbour left needs that neighbour to be white.",
      task: "Find a white cell with one way out. Dot one cell that must be white.",
    },
    cut: {
      title: "Cut",
      how: "A cell is white if shading it would close a diagonal wall and cut the white cells in two.",
      task: "Find the gap in a wall. Dot one cell that must be white.",
    },
    patterns: {
      title: "Patterns",
      how: "List the ways left to fill a room. Where they all agree, the cell is settled.",
      task: "Find a room whose ways agree. Shade or dot one cell that follows.",
    },
    contradiction: {
      title: "Contradiction",
      how: "Suppose a colour. If a rule breaks within four steps, the cell has the other colour.",
      task: "Follow a colour until a rule breaks. Shade or dot one cell that follows.",
    },
    "long-contradiction": {
      title: "Long contradiction",
      how: "Suppose a colour, and follow it for five steps or more, until a rule breaks.",
      task: "Follow a colour until a rule breaks. Shade or dot one cell that follows.",
    },
  },
};
