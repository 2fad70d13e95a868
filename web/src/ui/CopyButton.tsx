import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";
import { t } from "./sentences";

/** A page on plain HTTP has no clipboard API, but may still copy a selection. */
async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "clipboard",
    });
    button.after(field);
    field.select();
    field.setSelectionRange(0, text.length); // iOS ignores select()
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    return copied;
  }
}

export function CopyButton(props: { class: string; label: string; text: string }) {
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    if (copied === undefined) return;
    const timer = setTimeout(() => setCopied(undefined), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <button
      type="button"
      class={props.class}
      aria-live="polite"
      onClick={async (event) => setCopied(await copy(props.text, event.currentTarget))}
    >
      <Icon name={copied ? "check" : "link"} />
      {copied === undefined ? props.label : copied ? t.copied : t.notCopied}
    </button>
  );
}
