import { useState } from "preact/hooks";
import { WordedError } from "../api/errors";
import { t } from "./sentences";
import { readPuzzleFile } from "./text";

interface Draft {
  text: string;
  /** The file that the text came from, until it is edited. */
  fileName?: string;
  /** What was typed before a file took its place. */
  earlier?: string;
}

export type PuzzleText = ReturnType<typeof usePuzzleText>;

/** The text of a puzzle, which is typed or comes from a file. */
export function usePuzzleText(initial: string) {
  const [draft, setDraft] = useState<Draft>({ text: initial });
  return {
    ...draft,
    type: (text: string) => setDraft(({ earlier }) => ({ text, earlier })),
    restore: () => setDraft(({ earlier = "" }) => ({ text: earlier })),
    /** Leaves the text as it is if the file cannot be read. */
    async open([file, ...others]: File[]): Promise<void> {
      if (!file) return;
      if (others.length > 0) throw new WordedError(t.severalFiles);
      const text = await readPuzzleFile(file);
      setDraft((old) => {
        const typed = old.fileName === undefined && old.text.trim() !== "";
        return { text, fileName: file.name, earlier: typed ? old.text : old.earlier };
      });
    },
  };
}
