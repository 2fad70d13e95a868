import { useEffect, useState } from "preact/hooks";

const idleAfterMs = 3000;

/** Whether nobody has moved the pointer, touched the screen or pressed a key lately. */
export function useIdle(): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const onInput = () => {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), idleAfterMs);
    };
    onInput();
    const inputs = ["pointermove", "pointerup", "keydown"];
    for (const input of inputs) addEventListener(input, onInput);
    return () => {
      clearTimeout(timer);
      for (const input of inputs) removeEventListener(input, onInput);
    };
  }, []);
  return idle;
}
