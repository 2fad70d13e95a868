// After an upgrade, a tab that is still open runs the old client. It reloads when that disturbs nobody.

const key = "gridrace:renewed";
/** While old and new nodes both serve, a reload may change nothing, so it is not repeated for a while. */
const reloadCooldownMs = 5 * 60_000;

function buildOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
}

/** Whether a server's build is known, and not this tab's. */
export function outdatedBy(build?: string): boolean {
  return !!build && build !== buildOf(document);
}

/** The build that a reload would bring, if the server answers. */
export async function servedBuild(): Promise<string | undefined> {
  try {
    const reply = await fetch("/", { cache: "no-store", signal: AbortSignal.timeout(5000) });
    return buildOf(new DOMParser().parseFromString(await reply.text(), "text/html"));
  } catch {
    return undefined;
  }
}

/** Reloads, unless this tab has done so lately. Reports whether it does. */
export function reloadForUpgrade(): boolean {
  try {
    if (Math.abs(Date.now() - Number(sessionStorage.getItem(key))) < reloadCooldownMs) return false;
    sessionStorage.setItem(key, String(Date.now()));
  } catch {
    return false; // a tab that cannot remember a reload would loop
  }
  location.reload();
  return true;
}
