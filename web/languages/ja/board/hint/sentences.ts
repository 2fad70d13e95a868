import type * as english from "../../../../src/board/hint/sentences";

export const t: typeof english.t = {
  step: (step, steps) => `（${step}/${steps}）`,
  back: "前の手順",
  forward: "次の手順",
  withKey: (label, key) => `${label}（${key}）`,
};
