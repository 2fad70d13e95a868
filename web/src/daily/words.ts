export function counted(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

/** How an attempt stands, for one who is not shown its time. */
export const statusWords = {
  ready: "Not played yet",
  solving: "Your clock is running",
  solved: "Solved",
  gave_up: "Gave up",
  unfinished: "Out of time",
};
