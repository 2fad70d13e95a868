import { catalogue } from "../text/catalogue";

export const t = catalogue({
  unreachable: "The server cannot be reached. Try again in a moment.",
  loading: "Loading…",
  tryAgain: "Try again",
});
