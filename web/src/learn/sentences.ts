import type { Lesson } from "../kinds/lesson";

export const t = {
  learn: "Learn",
  heading: "Learn a puzzle in two minutes",
  introduction: "Each has a few rules and one solution, and none needs a guess.",
  getFaster: "Get faster",
  aboutDrills:
    "A drill is a short position that needs one technique. Do a few, and you will see it sooner in a race.",
  chooseDrill: "Drill a technique",

  learnPuzzle: (puzzle: string) => `Learn ${puzzle}`,
  rules: "The rules",
  right: "Right",
  wrong: "Wrong",
  allowed: "Allowed",
  forbidden: "Forbidden",
  tryIt: "Try it",
  techniques: "Techniques",
  given: "Given",
  suppose: "Suppose",
  therefore: "Therefore",
  tips: "Tips for beginners",
  practise: (puzzle: string) => `Practise ${puzzle}`,
  allPuzzles: "All puzzles",

  controls: "Controls",
  pointer: { touch: "Finger", mouse: "Mouse" },
  keyboard: "Keyboard",
  sharedControls: [
    ["Select a cell", "", "Arrows"],
    ["Undo, redo", "The buttons", "Ctrl+Z, Ctrl+Y"],
    ["Check, and a hint in a race", "The buttons", "C, H"],
    ["Try a line, then keep or discard it", "Trial, then Keep or Discard", "T, then T or Q"],
    ["Switch mode", "The switch under the board", "M"],
  ] as Lesson["controls"],
};
