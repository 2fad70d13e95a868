import { duration } from "../text/format";
import { t } from "./sentences";

/** Words a limit's refusal: the given sentence, and then how long to wait. */
export function tooOften(sentence: string) {
  return ({ seconds }: { seconds: number }) => t.tryAgainIn(sentence, duration(seconds));
}
