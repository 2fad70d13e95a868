import type * as english from "../../../../src/board/hint/sentences";

export const t: typeof english.t = {
  step: (step, steps) => `Paso ${step} de ${steps}.`,
  back: "Paso anterior",
  forward: "Paso siguiente",
  withKey: (label, key) => `${label} (${key})`,
};
