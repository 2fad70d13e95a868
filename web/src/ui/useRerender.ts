import { useCallback, useState } from "preact/hooks";

/** Returns a function that renders the component again, for state that is kept outside Preact. */
export function useRerender(): () => void {
  const [, setVersion] = useState(0);
  return useCallback(() => setVersion((version) => version + 1), []);
}
