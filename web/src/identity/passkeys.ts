import { WordedError } from "../api/errors";
import { changeIdentity } from "../api/session";
import type { Identity, PasskeyAnswer, PasskeyOptions } from "../wire";
import { t } from "./sentences";

/** Why passkeys cannot work on this page, as a sentence. */
export function passkeyObstacle(): string | undefined {
  if (/^(\[.*\]|[\d.]+)$/.test(location.hostname)) return t.needsDomain;
  if (!isSecureContext) return t.needsHttps;
  if (typeof window.PublicKeyCredential?.parseCreationOptionsFromJSON !== "function") return t.needsBrowser;
  return undefined;
}

export function addPasskey(player: Identity): Promise<void> {
  return ceremony(player, "/session/passkeys", (options) => {
    const json = options as PublicKeyCredentialCreationOptionsJSON;
    return navigator.credentials.create({
      publicKey: PublicKeyCredential.parseCreationOptionsFromJSON(json),
    });
  });
}

/** Signs this browser in, in place of `replaced` and of nobody else. */
export function signInWithPasskey(replaced: Identity): Promise<void> {
  return ceremony(replaced, "/session/sign-in", (options) => {
    const json = options as PublicKeyCredentialRequestOptionsJSON;
    return navigator.credentials.get({ publicKey: PublicKeyCredential.parseRequestOptionsFromJSON(json) });
  });
}

export async function removePasskey(player: Identity, id: string): Promise<void> {
  await changeIdentity(player, "DELETE", `/session/passkeys/${id}`);
}

/** Gets a challenge from the server, has the browser answer it, and sends the answer back. */
async function ceremony(
  player: Identity,
  path: string,
  askBrowser: (options: unknown) => Promise<Credential | null>,
): Promise<void> {
  const { publicKey } = await changeIdentity<PasskeyOptions>(player, "POST", `${path}/options`);
  const credential = await askBrowser(publicKey).catch((error: DOMException) => {
    throw new WordedError(explainRefusal(error.name));
  });
  const answer: PasskeyAnswer = { credential }; // JSON.stringify calls the credential's own toJSON
  await changeIdentity(player, "POST", path, answer);
}

function explainRefusal(name: string): string {
  const sentences: Record<string, string> = {
    // For privacy, a browser does not say whether the player cancelled or has no passkey.
    NotAllowedError: t.passkeyCancelled,
    InvalidStateError: t.passkeyExists,
  };
  return sentences[name] ?? t.passkeyFailed;
}
