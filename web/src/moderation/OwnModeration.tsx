import { useReply } from "../api/useReply";
import { linkTo } from "../browser/router";
import { fetchOwnModeration } from "./requests";
import { t } from "./sentences";

/** For one's own profile: what moderators have decided, and the ways to the privacy page and the moderators' page. */
export function OwnModeration() {
  const { reply } = useReply("standing", fetchOwnModeration);
  return (
    <>
      {reply?.banned && <p class="callout">{t.youAreBanned}</p>}
      {reply?.nameLocked && <p class="callout">{t.nameLocked}</p>}
      <p class="actions note">
        <a class="button quiet" {...linkTo("/privacy")}>
          {t.privacyLink}
        </a>
        {reply?.moderator && (
          <a class="button" {...linkTo("/moderation")}>
            {t.moderation}
          </a>
        )}
      </p>
    </>
  );
}
