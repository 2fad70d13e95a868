import type * as english from "../../../src/game/sentences";

export const t: typeof english.t = {
  atCell: (row, column, text) => `${row}行${column}列：${text}`,
};
