import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";
import { t } from "./sentences";

interface Question {
  title: string;
  text: ComponentChildren;
  yes: string;
  onYes(): void;
}

/** For a component with several steps that cannot be undone. It renders `dialog`, and asks with `confirm`. */
export function useConfirm() {
  const [question, confirm] = useState<Question>();
  const answer = (yes: boolean) => {
    confirm(undefined);
    if (yes) question?.onYes();
  };
  const dialog = question && (
    <Confirm question={question.title} yes={question.yes} no={t.cancel} onAnswer={answer}>
      {question.text}
    </Confirm>
  );
  return { confirm, dialog };
}
