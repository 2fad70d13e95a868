import { linkTo } from "../browser/router";
import { Notice } from "../site/Notices";
import { t } from "./sentences";

/** For a racer who opens another heat of their round. The home page lists their own. */
export function OtherHeat() {
  return (
    <Notice sign="!" title={t.otherHeat} text={t.otherHeatText}>
      <a class="button primary" {...linkTo("/")}>
        {t.findOwnRace}
      </a>
    </Notice>
  );
}
