import type * as english from "../../../../src/kinds/shikaku/sentences";

const sideNames = { above: "上", below: "下", left: "左", right: "右" };

export const t: typeof english.t = {
  title: "四角に切れ",
  subtitle: "面積パズル",
  goal: "盤面全体を、すき間も重なりもなく四角に切り分けます。",
  howTo: {
    touch: "ドラッグで四角を描きます。同じ四角を描くと消えます。",
    mouse: "ドラッグで四角を描きます。同じ四角を描くか、右クリックで消えます。",
  },
  keyHelp: "矢印で移動、Shift+矢印で範囲選択、Spaceで描く、Deleteで消去。",
  ruleName: "四角1つに数字1つ",
  rule: "数字は、その四角のマスの数です。",
  draw: "描く",
  erase: "消す",
  edges: "線",
  edgesHelp: {
    touch: "辺をタップするか、罫線をなぞって線を引きます。もう一度で消えます。",
    mouse: "辺をクリックするか、罫線をなぞって線を引きます。もう一度か右クリックで消えます。",
    keys: "I、J、K、Lで上、左、下、右に線を引きます。Spaceで周りを囲みます。",
  },

  cell: (clue, cover) => {
    const place = cover
      ? `${cover[0] + 1}行${cover[1] + 1}列から始まるタテ${cover[2]}ヨコ${cover[3]}の四角の中`
      : "四角なし";
    if (clue === undefined) return place;
    return clue < 0 ? `任意の数字、${place}` : `数字${clue}、${place}`;
  },
  cellWithEdgeMarks: (cell, sides) => `${cell}、${sides.map((side) => sideNames[side]).join("と")}に線`,

  overlap: "この四角は、ほかの四角と重なっています。",
  noNumber: "この四角には数字がありません。",
  manyNumbers: (numbers) => `この四角には数字が${numbers}個あります。入れられるのは1個だけです。`,
  wrongArea: (cells, clue) => `この四角の数字は${clue}ですが、面積は${cells}マスです。`,
  uncovered: "このマスは、まだ四角に入っていません。",
  uncoveredWithOthers: (others) => `このマスとほかの${others}マスが、まだ四角に入っていません。`,
};
