export const t = {
  step: (step: number, steps: number) => `Step ${step} of ${steps}.`,
  back: "Previous step",
  forward: "Next step",
  withKey: (label: string, key: string) => `${label} (${key})`,
};
