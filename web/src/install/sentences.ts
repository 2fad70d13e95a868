export const t = {
  offline: "You are offline",
  explanation: "Gridrace cannot reach its server. This page carries on by itself once it can.",
  movesAreKept: "If you were racing, your moves are kept, and the clock is still running.",
  tryAgain: "Try again",
};
