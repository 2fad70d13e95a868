import { WordedError } from "../api/errors";
import { t } from "./sentences";

/** Leaves room for the settings in a request's 64 KiB. */
export const MAX_KB = 63;
const MAX_BYTES = MAX_KB * 1000;

/** Measures the text as it is sent, where a tab, a quote or a line break takes two bytes. */
function fits(text: string): boolean {
  return new Blob([JSON.stringify(text)]).size <= MAX_BYTES;
}

/** Refuses text that is not worth sending to the server. */
export function checkPuzzleText(text: string): void {
  if (text.trim() === "") throw new WordedError(t.nothingPasted);
  if (!fits(text)) throw new WordedError(t.textTooLarge(MAX_KB));
}

/** Unlike `Blob.text`, a `FileReader` heeds a byte order mark, so it reads a spreadsheet's UTF-16. */
function decode(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}

export async function readPuzzleFile(file: File): Promise<string> {
  // Even in UTF-16 this much is over the limit, so the rest of a huge file is never loaded.
  const start = file.slice(0, 2 * MAX_BYTES + 2);
  const text = await decode(start).catch(() => {
    throw new WordedError(t.unreadable(file.name));
  });
  if (text.includes("\0")) throw new WordedError(t.notText(file.name));
  if (!fits(text)) throw new WordedError(t.fileTooLarge(file.name, MAX_KB));
  if (text.trim() === "") throw new WordedError(t.fileEmpty(file.name));
  return text;
}
