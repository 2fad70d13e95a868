import { CopyButton } from "./CopyButton";

/** A link to read, select or copy. */
export function LinkRow({ label, url }: { label: string; url: string }) {
  return (
    <div class="row">
      <input readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
      <CopyButton class="copy" label="Copy link" text={url} />
    </div>
  );
}
