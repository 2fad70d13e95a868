import type { Named } from "../text/namesakes";
import { isProgram } from "../text/programs";
import { t } from "./sentences";

/**
 * What tells namesakes apart, and a program from a person. It stands outside the name, so that it shows when a long
 * name is cut short.
 */
export function NameTag({ of }: { of: Named }) {
  return (
    <>
      {of.tag && <small class="name-tag" translate={false}>{` ${of.tag}`}</small>}
      {isProgram(of) && <small class="program">{t.bot}</small>}
    </>
  );
}
