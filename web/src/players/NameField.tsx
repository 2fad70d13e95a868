import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { t } from "./sentences";

/** The player's name, saved on Enter or on leaving the field. Left empty, it keeps the old one. */
export function NameField({ name, onRename }: { name?: string; onRename(name: string): void }) {
  const [draft, setDraft] = useState<{ over?: string; text: string }>();
  const commit = (text: string) => {
    if (text.trim() === "" || text.trim() === name) setDraft(undefined);
    else onRename(text);
  };
  return (
    <label class="field name-field">
      <span>{t.yourName}</span>
      <input
        value={draft && draft.over === name ? draft.text : (name ?? "")}
        disabled={name === undefined}
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck={false}
        onInput={(event) => setDraft({ over: name, text: event.currentTarget.value })}
        onBlur={(event) => commit(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !isComposing(event) && event.currentTarget.blur()}
      />
      <Icon name="pencil" />
    </label>
  );
}

/** Enter also accepts an input method's suggestion. Safari has ended the composition by then, but sends 229. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
