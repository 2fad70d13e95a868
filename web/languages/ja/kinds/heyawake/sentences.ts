import type * as english from "../../../../src/kinds/heyawake/sentences";

const sides = { above: "上", below: "下", left: "左", right: "右" };
const directions = { across: "ヨコ", down: "タテ" };

export const t: typeof english.t = {
  title: "へやわけ",
  goal: "各部屋に、数字と同じ数の黒マスを入れます。黒マスはタテヨコに並べず、白マスはひとつながりにします。",
  howTo: {
    touch: "タップで塗ります。白マスのメモは「点」に切り替えます。",
    mouse: "クリックで塗り、右クリックで白マスに点を打ちます。",
  },
  keyHelp: "矢印で移動、Spaceで塗る、Dで点、Deleteで消去、Shift+矢印で範囲選択。",
  shade: "塗る",
  dot: "点",
  threeWhites: "白3マス式",
  threeWhitesRule: "一直線に3つ以上続く白マスは、部屋をまたげません。",
  nikoli: "ニコリ式",
  nikoliRule: "一直線に続く白マスがまたげる境界は、1本までです。",

  cell: (room, roomCells, clue, borders) => {
    const place = [
      `部屋${room}（${roomCells}マス）`,
      clue === undefined ? "数字なし" : `数字${clue}`,
      borders.length > 0 ? `${borders.map((side) => sides[side]).join("と")}に境界` : "境界なし",
    ].join("、");
    return { white: `白、${place}`, black: `黒、${place}`, dot: `点、${place}` };
  },

  touching: (blacks) => `この${blacks}個の黒マスが隣り合っています。`,
  cutOff: (whites) =>
    whites === 1
      ? "この白マスが、ほかから分断されています。"
      : `この${whites}個の白マスが、ほかから分断されています。`,
  run: (whites, direction, borders) =>
    `${directions[direction]}に続くこの${whites}個の白マスは境界を${borders}本またぐので、どれかを黒マスにする必要があります。`,
  wrongCount: (blacks, clue) => `この部屋の数字は${clue}ですが、黒マスは${blacks}個です。`,
};
