import type * as english from "../../../src/puzzlefile/sentences";

export const t: typeof english.t = {
  yourPuzzle: "持ち込む問題",
  example: "https://puzz.link/p?…",
  help: (kB) =>
    `リンク（puzz.link、pzv.jp、Penpa+）、数字の表、TathamのゲームID、Gridraceの問題データを貼り付けてください。ファイルはテキスト、CSV、pzprv3、janko.at形式で、${kB} kBまでです。盤面は50×50まで、解が1つだけの問題に限ります。`,
  chooseFile: "ファイルを選ぶ",
  orDrop: "またはここにドロップ",
  dropNow: "ドロップして読み込む",
  fileRead: (name) => `「${name}」を読み込みました。`,
  restore: "前のテキストに戻す",
  nothingPasted: "問題を貼り付けるか、ファイルを選んでください。",
  textTooLarge: (kB) => `テキストが${kB} kBを超えています。問題の部分だけにして、もう一度お試しください。`,
  fileTooLarge: (name, kB) =>
    `「${name}」のテキストは${kB} kBを超えています。問題だけが入ったファイルを選んでください。`,
  fileEmpty: (name) => `「${name}」は空です。別のファイルを選んでください。`,
  notText: (name) =>
    `「${name}」はテキストファイルではありません。表計算のファイルはCSVで保存するか、セルをコピーして貼り付けてください。`,
  unreadable: (name) => `「${name}」を開けませんでした。選び直すか、中身を貼り付けてください。`,
  severalFiles: "ファイルは1つずつドロップしてください。",

  copyRecord: "問題データをコピー",
  download: "問題をダウンロード",
};
