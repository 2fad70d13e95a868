// The event that this tab has entered, which may take it to a seat from any page. This file is in the first page.

const key = "gridrace:event";

export function followedEvent(): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export function setFollowed(code: string, followed: boolean): void {
  try {
    if (followed) sessionStorage.setItem(key, code);
    else if (followedEvent() === code) sessionStorage.removeItem(key);
  } catch {} // without storage, only the event's own pages lead to a seat
}
