import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "./Confirm";

interface Question {
  title: string;
  text: ComponentChildren;
  yes: string;
  no?: string;
  onYes(): void;
}

/** Asks before a step that is hard to undo. The component renders `dialog`, and asks with `confirm`. */
export function useConfirm() {
  const [question, confirm] = useState<Question>();
  const answer = (yes: boolean) => {
    confirm(undefined);
    if (yes) question?.onYes();
  };
  const dialog = question && (
    <Confirm question={question.title} yes={question.yes} no={question.no} onAnswer={answer}>
      {question.text}
    </Confirm>
  );
  return { confirm, dialog };
}
