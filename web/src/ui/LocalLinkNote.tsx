import { t } from "./sentences";

const loopbackHosts = ["localhost", "127.0.0.1", "[::1]"];

/** Warns that a link to this site will not open on another device, if that is so. */
export function LocalLinkNote() {
  return loopbackHosts.includes(location.hostname) ? <p class="note">{t.localLinkOnly}</p> : null;
}
