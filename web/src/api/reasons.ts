import type { Reasons } from "../wire";
import { errorSentences } from "./error-sentences";
import { explainByCode, type ServerError } from "./errors";
import { eventErrorSentences } from "./event-error-sentences";
import { groupErrorSentences } from "./group-error-sentences";
import { identityErrorSentences } from "./identity-error-sentences";
import { moderationErrorSentences } from "./moderation-error-sentences";
import { programFaults } from "./program-faults";
import { t } from "./sentences";
import { sprintErrorSentences } from "./sprint-error-sentences";
import { trainingErrorSentences } from "./training-error-sentences";

type PlayerReason = Exclude<keyof Reasons, (typeof programFaults)[number]>;

/** A sentence for each reason that a player can meet. */
export const reasonSentences: { [R in PlayerReason]: (args: Reasons[R]) => string } = {
  ...errorSentences,
  ...trainingErrorSentences,
  ...eventErrorSentences,
  ...groupErrorSentences,
  ...identityErrorSentences,
  ...sprintErrorSentences,
  ...moderationErrorSentences,
};

/** Words a server's error by its reason. Without a reason that this build knows, by its code or else its message. */
export function explainServerError(error: ServerError): string {
  const { code, reason = "", args = {} } = error;
  if (Object.hasOwn(reasonSentences, reason)) {
    const sentence = reasonSentences[reason as keyof typeof reasonSentences] as (args: object) => string;
    return sentence(args);
  }
  if (programFaults.some((fault) => fault === reason))
    return code === "bad_puzzle" ? t.badRecord : t.pageFault;
  return explainByCode(error);
}
