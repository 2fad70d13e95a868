import { request } from "../api/request";
import { changeIdentity } from "../api/session";
import type { Access, Identity, PromptAnswers, Prompts, Recovery } from "../wire";

/** A prompt is never worth keeping a player from their race. */
const promptTimeoutMs = 3000;

export function fetchAccess(player: Identity): Promise<Access> {
  return request("GET", "/session/access", undefined, undefined, player.id);
}

export function hasCredentials(access: Access): boolean {
  return access.passkeys.length > 0 || access.codeMadeAt !== undefined;
}

export async function makeRecoveryCode(player: Identity): Promise<string> {
  return (await changeIdentity<Recovery>(player, "POST", "/session/recovery")).code;
}

export async function removeRecoveryCode(player: Identity): Promise<void> {
  await changeIdentity(player, "DELETE", "/session/recovery");
}

/** Signs this browser in by a code, in place of `replaced` and of nobody else. */
export async function recover(replaced: Identity, code: string): Promise<void> {
  await changeIdentity(replaced, "POST", "/session/recover", { code });
}

export async function signOutDevice(player: Identity, id: string): Promise<void> {
  await changeIdentity(player, "DELETE", `/session/devices/${id}`);
}

export async function signOutOthers(player: Identity): Promise<void> {
  await changeIdentity(player, "DELETE", "/session/devices");
}

export function fetchPrompts(player: Identity): Promise<Prompts> {
  return request("GET", "/session/prompts", undefined, promptTimeoutMs, player.id);
}

/** It never fails: at worst the player is asked again. */
export async function answerPrompts(player: Identity, answers: PromptAnswers): Promise<void> {
  await request("POST", "/session/prompts", answers, promptTimeoutMs, player.id).catch(() => {});
}
