import { request } from "../api/request";
import { identify, postAsPlayer, sendAsPlayer } from "../api/session";
import type { Code, Group, GroupKey, Invitation, Invite, Name, NewEvent, Settings } from "../wire";

const waitMs = 15_000;
/** A room that a member has just made should show while they are still waiting in it. */
export const gatheringsRefreshMs = 10_000;

export async function createGroup(name: string): Promise<string> {
  return (await postAsPlayer<GroupKey>("/groups", { name } satisfies Name, waitMs)).id;
}

export function readInvite(invite: string): Promise<Invitation> {
  return request("POST", "/groups/invitation", { invite } satisfies Invite);
}

export async function joinGroup(invite: string): Promise<string> {
  return (await postAsPlayer<GroupKey>("/groups/join", { invite } satisfies Invite, waitMs)).id;
}

export async function fetchGroup(id: string): Promise<{ group: Group; you: string }> {
  const viewer = await identify();
  return { group: await request<Group>("GET", `/groups/${encodeURIComponent(id)}`), you: viewer.id };
}

/** The changes that can be made to one group. */
export function commandsFor(id: string) {
  const send = <T = void>(method: string, path: string, body: object = {}) =>
    sendAsPlayer<T>(method, `/groups/${id}${path}`, body, waitMs);
  return {
    rename: (name: string) => send("PATCH", "", { name } satisfies Name),
    renewInvite: () => send("POST", "/invite"),
    remove: (player: string) => send("DELETE", `/members/${player}`),
    leave: () => send("POST", "/leave"),
    delete: () => send("DELETE", ""),
    makeRoom: (settings: Settings) => send<Code>("POST", "/rooms", settings),
    makeEvent: (event: NewEvent) => send<Code>("POST", "/events", event),
    withdraw: (code: string) => send("DELETE", `/open/${code}`),
  };
}
