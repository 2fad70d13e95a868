import { catalogue } from "../text/catalogue";

export const t = catalogue({
  noSuchRoom: "No such room",
});
