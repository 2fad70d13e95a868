import type * as english from "../../../src/app/sentences";

export const t: typeof english.t = {
  noSuchRoom: "Raum nicht gefunden",
};
