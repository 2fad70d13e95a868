export const t = {
  noSuchRoom: "No such room",
};
