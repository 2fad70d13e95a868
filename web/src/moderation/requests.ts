import { request } from "../api/request";
import { identify, postAsPlayer } from "../api/session";
import type { ActionLog, Cases, Order, OwnModeration, Privacy, Report } from "../wire";

const timeoutMs = 10_000;

/** Identifies the viewer first, so that what they then do is refused if the browser has become someone else. */
async function getAsPlayer<T>(path: string): Promise<T> {
  await identify();
  return request("GET", path);
}

export const fetchPrivacy = () => request<Privacy>("GET", "/privacy");
export const fetchOwnModeration = () => request<OwnModeration>("GET", "/session/moderation");
export const fetchCases = (from: number) => getAsPlayer<Cases>(`/moderation/cases?from=${from}`);
export const fetchActions = (from: number) => getAsPlayer<ActionLog>(`/moderation/actions?from=${from}`);

export const sendReport = (report: Report) => postAsPlayer<void>("/reports", report, timeoutMs);
export const act = (order: Order) => postAsPlayer<void>("/moderation/actions", order, timeoutMs);
export const undo = (id: string) =>
  postAsPlayer<void>(`/moderation/actions/${id}/undo`, undefined, timeoutMs);
