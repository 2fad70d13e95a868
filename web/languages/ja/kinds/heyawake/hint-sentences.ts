import type { Cell } from "../../../../src/game/cells";
import type * as english from "../../../../src/kinds/heyawake/hint-sentences";
import { list } from "../../../../src/text/intl";

const colours = { black: "黒マス", white: "白マス" };

const runRules = {
  "three-whites": "一直線に続く3つの白マスは部屋の境界をまたげません",
  nikoli: "一直線に続く白マスは部屋の境界を2本またげません",
};

const stockReasons = {
  strip: "黒マスが隣り合わない入れ方は、端から端まで1マスおきに置く形だけです",
  square: "黒マスが隣り合わない入れ方は、四隅と中央に置く形だけです",
  corner: "黒マスは対角に並びますが、逆の対角だと盤面の隅が閉じ込められます",
  edge: "黒マスはV字に並びますが、逆向きのV字だと白マスが外周との間に閉じ込められます",
};

const bans = {
  touching: "黒マスの隣接",
  "white-run": "長すぎる白マスの並び",
  "cut-off": "白マスの分断",
};

/** The most cells that a sentence names one by one. It gives the count and bounds of more. */
const maxNamed = 5;

const name = ([row, col]: Cell) => `${row + 1}行${col + 1}列`;
const room = (f: english.Facts) => `${name(f.room)}にある「${f.number}」の部屋`;

function span(unit: string, indexes: number[]): string {
  const [first, last] = [Math.min(...indexes) + 1, Math.max(...indexes) + 1];
  return first === last ? `${first}${unit}` : `${first}〜${last}${unit}`;
}

function bounds(cells: Cell[]): string {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, col]) => col)];
  return span("行", rows) + span("列", columns);
}

const line = ({ first, last }: english.Facts) => bounds([first, last]);

function names(cells: Cell[]): string {
  if (cells.length > maxNamed) return `${bounds(cells)}の範囲にある${cells.length}マス`;
  return list(cells.map(name));
}

function blackCells(cells: Cell[]): string {
  if (cells.length > maxNamed) return `${bounds(cells)}の範囲にある${cells.length}個の黒マス`;
  return `${names(cells)}の黒マス`;
}

const conclusion = ({ cells, to }: english.Facts) => `${names(cells)}は${colours[to]}です。`;

function wall({ evidence, edge }: english.Facts): string {
  if (evidence.length === 0) return "盤面の幅が狭いため";
  return edge ? `${blackCells(evidence)}や外周とつながって` : `${blackCells(evidence)}とつながって`;
}

function waysLeft(f: english.Facts): string {
  const banned = list(f.without.map((rule) => bans[rule]));
  return `${banned}を避けると、${room(f)}の残りの入れ方は${f.ways}通りです。`;
}

const broken = (f: english.Facts, fault: string) => (f.supposed ? `すると、${fault}。` : `${fault}。`);

export const t: typeof english.t = {
  beside: ({ cells }) => `${names(cells)}は黒マスの隣なので、白マスです。`,
  "room-full": (f) =>
    f.evidence.length === 0
      ? `${room(f)}には黒マスが入らないので、${conclusion(f)}`
      : `${room(f)}は黒マスがそろっているので、${conclusion(f)}`,
  count: (f) =>
    f.evidence.length === 0
      ? `${room(f)}にはほかのマスがないので、${conclusion(f)}`
      : `${room(f)}は白マス以外をすべて塗らないと足りないので、${conclusion(f)}`,
  run: (f) =>
    `${runRules[f.rule]}。そのため、${line(f)}をすべて白マスにはできません。ほかは白マスなので、${conclusion(f)}`,
  "stock-room": (f) => `${room(f)}では、${stockReasons[f.shape]}。よって、${conclusion(f)}`,
  "way-out": (f) => `${name(f.from)}の白マスがほかの白マスとつながる出口は1つだけなので、${conclusion(f)}`,
  cut: (f) => `${names(f.cells)}を塗ると、${wall(f)}、白マスが分断されます。よって、ここは白マスです。`,
  way: (f) => `${f.way === 0 ? waysLeft(f) : ""}${f.way + 1}通り目は、${names(f.cells)}を塗ります。`,
  patterns: (f) => {
    if (f.ways === 1) return `${waysLeft(f)}よって、${conclusion(f)}`;
    return `${f.shown ? "" : waysLeft(f)}どの入れ方でも、${conclusion(f)}`;
  },

  suppose: (f) => `${names(f.cells)}を${colours[f.to]}と仮定します。`,
  touching: (f) => broken(f, `${blackCells(f.cells)}が隣り合ってしまいます`),
  "too-many": (f) => broken(f, `${room(f)}の黒マスが多すぎます（${names(f.cells)}）`),
  "too-few": (f) => broken(f, `${names(f.cells)}が白マスなので、${room(f)}は黒マスを入れる場所が足りません`),
  "white-run": (f) => broken(f, `${line(f)}がすべて白マスになりますが、${runRules[f.rule]}`),
  "cut-off": (f) => broken(f, `${blackCells(f.cells)}が、白マスを分断してしまいます`),
  contradiction: (f) => `これはルール違反なので、${conclusion(f)}`,

  reveal: (f) => `短い手順では決まるマスが見つからなかったため、答えから示します。${conclusion(f)}`,
  mistake: ({ cells, mark }) =>
    `よって、${names(cells)}の${mark === "dot" ? "点" : "黒マス"}は誤りです。消してください。`,
};
