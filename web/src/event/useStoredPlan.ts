import { useState } from "preact/hooks";
import { load, save } from "../browser/storage";
import { type Plan, validPlan } from "./plan";

/** An unsaved plan that outlasts a reload. `code` is its event's, and is empty for a new event. */
export function useStoredPlan(code: string): [Plan | undefined, (plan?: Plan) => void] {
  // One place for all events, so that abandoned edits do not pile up.
  const key = code ? "event-edit" : "event-plan";
  const [plan, setPlan] = useState(() => {
    const stored = load(key) as { code?: string; plan?: unknown } | undefined;
    return stored?.code === code ? validPlan(stored.plan) : undefined;
  });
  const store = (next?: Plan) => {
    setPlan(next);
    save(key, next ? { code, plan: next } : null);
  };
  return [plan, store];
}
