import type * as english from "../../../src/game/sentences";

export const t: typeof english.t = {
  atCell: (row, column, text) => `Zeile ${row}, Spalte ${column}: ${text}`,
};
