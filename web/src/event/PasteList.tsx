import { useId, useRef, useState } from "preact/hooks";
import { WordedError } from "../api/errors";
import { useAttempt } from "../api/useAttempt";
import { checkPuzzleText, readPuzzleFile } from "../puzzlefile/text";
import { useFileDrop } from "../puzzlefile/useFileDrop";
import { type BadLine, type CheckedList, checkList, remainder } from "./list";
import { type Plan, withImported } from "./plan";
import { readPuzzles } from "./requests";
import { t } from "./sentences";

interface Props {
  plan: Plan;
  /** How many rounds the plan may hold. */
  most: number;
  onChange(plan: Plan): void;
}

/** Makes a round of each line of a pasted list or a file. A line leaves the field only by becoming a round. */
export function PasteList({ plan, most, onChange }: Props) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(plan.pasted !== "");
  const [checked, setChecked] = useState<CheckedList>();
  const [added, setAdded] = useState(0);
  const { busy, attempt, problem } = useAttempt();
  // The rest of the form can be edited while the server reads the list.
  const latest = useRef(plan);
  latest.current = plan;
  const keptRounds = () => (latest.current.suggested ? [] : latest.current.rounds);

  const type = (pasted: string) => {
    setChecked(undefined);
    setAdded(0);
    onChange({ ...latest.current, pasted });
  };
  const add = (list: CheckedList) => {
    const { text, bad } = remainder(list);
    setChecked({ good: [], bad });
    setAdded(list.good.length);
    onChange({
      ...latest.current,
      rounds: withImported(keptRounds(), list.good),
      pasted: text,
      suggested: false,
    });
  };
  const read = async (text: string) => {
    checkPuzzleText(text);
    const reply = await readPuzzles(text);
    const list = checkList(text, reply, keptRounds(), most - keptRounds().length);
    if (list.bad.length > 0) setChecked(list);
    else if (list.good.length > 0) add(list);
    else throw new WordedError(t.list.noPuzzles);
  };
  const openFiles = (files: File[]) => {
    if (busy || files.length === 0) return;
    setOpen(true);
    void attempt(async () => {
      const texts = [plan.pasted, ...(await Promise.all(files.map(readPuzzleFile)))];
      const filled = texts.map((text) => text.trimEnd()).filter(Boolean);
      const text = filled.join("\n");
      type(text);
      await read(text);
    });
  };
  const dropping = useFileDrop(openFiles);
  const faulty = !!checked?.bad.length;

  return (
    <details class="more paste-list" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.list.title}</summary>
      <div class="puzzle-field" data-dropping={dropping || undefined}>
        <div class="field">
          <textarea
            ref={field}
            class="rows"
            rows={5}
            placeholder={t.list.example}
            aria-label={t.list.field}
            aria-describedby={`${id}-faults ${id}-help`}
            aria-invalid={faulty}
            readOnly={busy}
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            translate={false}
            value={plan.pasted}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </div>
        <div id={`${id}-faults`}>{faulty && <BadLines lines={checked.bad} />}</div>
        {problem}
        <div class="row">
          <button type="button" aria-busy={busy} onClick={() => busy || attempt(() => read(plan.pasted))}>
            {busy ? t.list.checking : t.list.add}
          </button>
          {faulty && checked.good.length > 0 && (
            <button
              type="button"
              onClick={() => {
                add(checked);
                field.current?.focus(); // this button is about to go
              }}
            >
              {t.list.addGood(checked.good.length)}
            </button>
          )}
          <button type="button" onClick={() => picker.current?.click()}>
            {t.list.chooseFile}
          </button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget: input }) => {
              openFiles([...(input.files ?? [])]);
              input.value = ""; // so that the same file can be chosen again once it is corrected
            }}
          />
        </div>
        <p class="note" id={`${id}-help`}>
          <strong role="status">{added > 0 && t.list.added(added)}</strong> {t.list.help}{" "}
          {plan.suggested && t.list.replacesSuggested}
        </p>
      </div>
    </details>
  );
}

function BadLines({ lines }: { lines: BadLine[] }) {
  return (
    <div class="problem bad-lines" role="alert">
      <p>{t.list.badLines(lines.length)}</p>
      <ul>
        {lines.map(({ line, text, cause }, i) => (
          <li key={i}>
            <strong>{t.list.line(line)}</strong> {cause} <code translate={false}>{text}</code>
          </li>
        ))}
      </ul>
    </div>
  );
}
