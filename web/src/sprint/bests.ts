import { request } from "../api/request";
import type { SprintBest, SprintBests } from "../wire";

export async function fetchBests(player: string): Promise<SprintBest[]> {
  return (await request<SprintBests>("GET", `/players/${encodeURIComponent(player)}/sprints`)).bests;
}
