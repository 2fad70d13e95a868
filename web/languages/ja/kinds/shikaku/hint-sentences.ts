import type { Cell, Rect } from "../../../../src/game/cells";
import type * as english from "../../../../src/kinds/shikaku/hint-sentences";

function span(unit: string, first: number, count: number): string {
  return count === 1 ? `${first + 1}${unit}` : `${first + 1}〜${first + count}${unit}`;
}

function place([row, col, height = 1, width = 1]: Cell | Rect): string {
  return span("行", row, height) + span("列", col, width);
}

function name([row, col, number]: english.Clue): string {
  return `${place([row, col])}の「${number < 0 ? "?" : number}」`;
}

const edges: Record<english.Edge, string> = { top: "上", bottom: "下", left: "左", right: "右" };

const corners: Record<english.Corner, string> = {
  "top-left": "左上",
  "top-right": "右上",
  "bottom-left": "左下",
  "bottom-right": "右下",
};

const obstacleWords: Record<english.Obstacle, string> = {
  edge: "盤面からはみ出して",
  number: "別の数字を含んで",
  rectangle: "描いた四角と重なって",
};

/** The same verbs before か, which joins alternatives. */
const obstacleAlternatives: Record<english.Obstacle, string> = {
  edge: "盤面からはみ出すか、",
  number: "別の数字を含むか、",
  rectangle: "描いた四角と重なるか、",
};

function anyOther({ clue, obstacles }: english.OnlyOption): string {
  const outcomes = obstacles.map((obstacle, i) =>
    i < obstacles.length - 1 ? obstacleAlternatives[obstacle] : obstacleWords[obstacle],
  );
  return `それ以外の${clue[2]}マスの四角は、${outcomes.join("")}しまいます。`;
}

export const t: typeof english.t = {
  "forced-one": ({ clue }) => `${name(clue)}は1マスなので、そのマスだけで四角になります。`,
  "only-rectangle": (only) =>
    only.clue[2] < 0
      ? `${name(only.clue)}は隣に空きマスがないので、そのマスだけで四角になります。`
      : `${name(only.clue)}が収まるのは、${place(only.rect)}だけです。${anyOther(only)}`,
  "edge-squeeze": (only) =>
    `${name(only.clue)}は${edges[only.edge]}の辺にあり、${place(only.rect)}にしか収まりません。${anyOther(only)}`,
  "corner-squeeze": (only) =>
    `${name(only.clue)}は${corners[only.corner]}の隅にあり、${place(only.rect)}にしか収まりません。${anyOther(only)}`,

  "only-reach": ({ clue, cell }) =>
    `${place(cell)}に届くのは${name(clue)}だけなので、このマスはその四角に入ります。`,
  "reserved-cells": ({ clue, rect }) =>
    `${name(clue)}はどう描いても${place(rect)}を使うので、ほかの数字はそこに入れません。`,
  contradiction: ({ clue, rect, cell, stuck }) =>
    stuck
      ? `${name(clue)}の四角は、${place(rect)}にはできません。${name(stuck)}が収まらなくなるからです。`
      : `${name(clue)}の四角は、${place(rect)}にはできません。${place(cell)}にどの数字も届かなくなるからです。`,
  "last-option": ({ clue, rect }) => `よって、${name(clue)}の四角は${place(rect)}に決まります。`,

  suppose: ({ clue, rect }) => `${name(clue)}の四角を、${place(rect)}と仮定します。`,
  "then-only-rectangle": ({ clue, rect }) => `すると、${name(clue)}は${place(rect)}にしか収まりません。`,
  "then-only-reach": ({ clue, rect, cell }) =>
    `すると、${place(cell)}に届くのは${name(clue)}だけで、届く形も${place(rect)}だけです。`,
  "dead-end": ({ clue, rect, cell, stuck }) =>
    stuck
      ? `すると、${name(stuck)}が収まりません。よって、${name(clue)}の四角は${place(rect)}にはできません。`
      : `すると、${place(cell)}にどの数字も届きません。よって、${name(clue)}の四角は${place(rect)}にはできません。`,

  reveal: ({ rect }) => `短い手順で決まる四角はありません。答えでは、${place(rect)}が1つの四角です。`,

  "no-number": ({ rect }) => `${place(rect)}の四角には数字がありません。どの四角にも数字が1つ必要です。`,
  "many-numbers": ({ rect, count }) =>
    `${place(rect)}の四角には数字が${count}個あります。入れられるのは1個だけです。`,
  "wrong-area": ({ clue, rect }) =>
    `${place(rect)}の四角は${rect[2] * rect[3]}マスですが、数字は${clue[2]}です。`,
  overlap: ({ rect, shared }) =>
    `${place(rect)}の四角は、${place(shared)}でほかの四角と重なっていて、答えとも違います。`,
  "not-in-solution": ({ rect }) =>
    `${place(rect)}の四角は、まだルール違反ではありませんが、答えとは違います。`,
};
