import type * as english from "../../../src/api/training-error-sentences";

export const trainingErrorSentences: typeof english.trainingErrorSentences = {
  address_training: ({ seconds }) =>
    `Aus deinem Netz wurden viele Übungen angefordert. Versuche es in ${seconds} s noch einmal.`,
  no_drill: () => "Diese Übung gibt es nicht. Wähle eine aus der Liste.",
  player_training: ({ seconds }) =>
    `Du hast viele Übungen angefordert. Versuche es in ${seconds} s noch einmal.`,
  training_busy: () => "Der Server ist gerade zu beschäftigt für eine Übung. Versuche es gleich noch einmal.",
};
