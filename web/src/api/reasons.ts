import { errorSentences, programFaults } from "./error-sentences";
import { explainByCode, type ServerError } from "./errors";
import { t } from "./sentences";

/** Words a server's error by its reason. Without a reason that this build knows, by its code or else its message. */
export function explainServerError(error: ServerError): string {
  const { code, reason = "", args = {} } = error;
  if (Object.hasOwn(errorSentences, reason)) {
    const sentence = errorSentences[reason as keyof typeof errorSentences] as (args: object) => string;
    return sentence(args);
  }
  if (programFaults.some((fault) => fault === reason))
    return code === "bad_puzzle" ? t.badRecord : t.pageFault;
  return explainByCode(error);
}
