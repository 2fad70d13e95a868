import type { Profile } from "../wire";
import { request } from "./request";

export function fetchProfile(id: string): Promise<Profile> {
  return request("GET", `/players/${encodeURIComponent(id)}`);
}
