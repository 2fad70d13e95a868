import type * as english from "../../../../src/board/hint/sentences";

export const t: typeof english.t = {
  step: (step, steps) => `Schritt ${step} von ${steps}.`,
  back: "Voriger Schritt",
  forward: "Nächster Schritt",
  withKey: (label, key) => `${label} (${key})`,
};
