import { linkTo } from "../browser/router";
import { t } from "./sentences";

/** The way to the sign-in page, for someone whom this browser takes for a new guest. */
export function PlayedBefore() {
  return (
    <p class="note">
      {t.playedBefore((words) => (
        <a {...linkTo("/sign-in")}>{words}</a>
      ))}
    </p>
  );
}
