import { CopyButton } from "./CopyButton";
import { t } from "./sentences";

/** A link to read, select or copy. */
export function LinkRow({ label, url }: { label: string; url: string }) {
  return (
    <div class="row">
      <input readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
      <CopyButton class="copy" label={t.copyLink} text={url} />
    </div>
  );
}
