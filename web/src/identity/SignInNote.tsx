import { linkTo } from "../browser/router";
import { t } from "./sentences";

/** The way to the sign-in page, for someone whom this browser takes for another player. */
export function SignInNote({ newGuest }: { newGuest: boolean }) {
  const link = (words: string) => <a {...linkTo("/sign-in")}>{words}</a>;
  return <p class="note">{newGuest ? t.playedBefore(link) : t.notYou(link)}</p>;
}
