import { useId, useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";

interface Props {
  label: string;
  submit: string;
  initial?: string;
  placeholder?: string;
  primary?: boolean;
  /** Says that it worked, for a form that stays on the page. */
  done?: string;
  onSubmit(text: string): Promise<void>;
}

/** A field and its button. If `onSubmit` fails, the form says why and keeps what was typed. */
export function OneLineForm({ label, submit, initial = "", placeholder, primary, done, onSubmit }: Props) {
  const [text, setText] = useState(initial);
  const { busy, attempt, problem } = useAttempt();
  const labelId = useId();
  const [sent, setSent] = useState<string>();
  const send = async () => {
    await onSubmit(text);
    setSent(text);
  };
  return (
    <form
      class="field group-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void attempt(send);
      }}
    >
      <span id={labelId}>{label}</span>
      <div class="row">
        <input
          dir="auto"
          aria-labelledby={labelId}
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
          placeholder={placeholder}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class={primary ? "primary" : undefined} aria-busy={busy}>
          {submit}
        </button>
      </div>
      {problem}
      {done && (
        <p class="note" aria-live="polite">
          {sent === text && done}
        </p>
      )}
    </form>
  );
}
