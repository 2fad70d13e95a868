import type { Group } from "../wire";

/** What the parts of a group's page are given. */
export interface GroupProps {
  group: Group;
  /** The viewer's id. */
  you: string;
  /** Call it after changing the group. */
  reload(): void;
}
