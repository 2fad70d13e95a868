import { useEffect, useId, useRef } from "preact/hooks";
import { hasCode } from "../api/errors";
import { Problem } from "../api/Problem";
import { t } from "./sentences";
import { MAX_KB } from "./text";
import type { PuzzleText } from "./usePuzzleText";

interface Props {
  puzzle: PuzzleText;
  /** Why the latest file or request failed. */
  error: unknown;
  /** A file is being held over the page. */
  dropping: boolean;
  onFiles(files: File[]): void;
}

/** Where a puzzle is pasted, or its file chosen. */
export function PuzzleField({ puzzle, error, dropping, onFiles }: Props) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const problem = useRef<HTMLDivElement>(null);
  // On a phone, the button that sends the form can be a screen below the field.
  useEffect(() => {
    if (error) problem.current?.scrollIntoView({ block: "nearest" });
  }, [error]);

  return (
    <div class="puzzle-field" data-dropping={dropping || undefined}>
      <label class="field">
        <span>{t.yourPuzzle}</span>
        <textarea
          ref={field}
          class={puzzle.text.trim().includes("\n") ? "rows" : undefined}
          rows={6}
          placeholder={t.example}
          aria-describedby={`${id}-problem ${id}-help`}
          aria-invalid={hasCode(error, "bad_puzzle")}
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          translate={false}
          value={puzzle.text}
          onInput={(event) => puzzle.type(event.currentTarget.value)}
        />
      </label>
      <div id={`${id}-problem`} ref={problem}>
        <Problem error={error} />
      </div>
      <div class="file-row">
        <button type="button" aria-describedby={`${id}-help`} onClick={() => picker.current?.click()}>
          {t.chooseFile}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            onFiles([...(input.files ?? [])]);
            input.value = ""; // so that the same file can be chosen again once it is corrected
          }}
        />
        <span class="note" role="status">
          {dropping ? t.dropNow : puzzle.fileName !== undefined && t.fileRead(puzzle.fileName)}
        </span>
        <span class="note drop-hint">{t.orDrop}</span>
      </div>
      {puzzle.earlier !== undefined && (
        <button
          type="button"
          class="quiet"
          onClick={() => {
            puzzle.restore();
            field.current?.focus(); // this button is about to go
          }}
        >
          {t.restore}
        </button>
      )}
      <p class="note" id={`${id}-help`}>
        {t.help(MAX_KB)}
      </p>
    </div>
  );
}
