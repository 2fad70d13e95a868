import { linkTo } from "../browser/router";
import { Notice } from "../site/Notices";
import { Shell } from "../site/Shell";
import { groupsPath } from "./address";
import { t } from "./sentences";

/** The whole page for a group or an invite that cannot be shown. */
export function GroupNotice({ title, text }: { title: string; text: string }) {
  return (
    <Shell title={title}>
      <Notice sign="?" title={title} text={text}>
        <a class="button primary" {...linkTo(groupsPath)}>
          {t.yourGroups}
        </a>
      </Notice>
    </Shell>
  );
}
