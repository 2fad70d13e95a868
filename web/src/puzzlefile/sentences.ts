export const t = {
  yourPuzzle: "Your puzzle",
  example: "https://puzz.link/p?…",
  help: (kB: number) =>
    `Paste a link (puzz.link, pzv.jp or Penpa+), a grid of numbers, a Tatham game ID or a Gridrace record. A file may be text, CSV, pzprv3 or from janko.at, up to ${kB} kB. The puzzle may be up to 50×50, and must have exactly one solution.`,
  chooseFile: "Choose a file",
  orDrop: "or drop one here",
  dropNow: "Drop the file to read it",
  fileRead: (name: string) => `Read “${name}”.`,
  restore: "Bring back the earlier text",
  nothingPasted: "Paste a puzzle, or choose its file, first.",
  textTooLarge: (kB: number) => `That is more than ${kB} kB of text. Give only the puzzle, and try again.`,
  fileTooLarge: (name: string, kB: number) =>
    `“${name}” has more than ${kB} kB of text. Choose a file with only the puzzle in it.`,
  fileEmpty: (name: string) => `“${name}” is empty. Choose another file.`,
  notText: (name: string) =>
    `“${name}” is not plain text. Save a spreadsheet as CSV, or copy its cells and paste them here.`,
  unreadable: (name: string) => `“${name}” could not be opened. Choose it again, or paste what is in it.`,
  severalFiles: "Drop one file at a time.",

  copyRecord: "Copy record",
  download: "Download puzzle",
};
