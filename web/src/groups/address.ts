export const groupsPath = "/groups";

export function groupPath(id: string): string {
  return `/g/${id}`;
}

/** The invite is in the fragment, which a browser never sends, so no server or proxy can log it. */
export function invitePath(invite: string): string {
  return `/join#${invite}`;
}
