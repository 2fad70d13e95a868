import type { Groups } from "../wire";
import { request } from "./request";
import { useReply } from "./useReply";

/** The viewer's groups, each with its open rooms and events. */
export function useGroups() {
  return useReply("groups", async () => (await request<Groups>("GET", "/groups")).groups);
}
