import type * as english from "../../../src/api/identity-error-sentences";
import { tooOften } from "../../../src/api/too-often";

export const identityErrorSentences: typeof english.identityErrorSentences = {
  address_access_changes: tooOften("Aus deinem Netz kamen zu viele An- und Abmeldungen."),
  address_wrong_recovery_codes: tooOften("Aus deinem Netz wurden zu viele falsche Codes probiert."),
  bad_passkey: () =>
    "Dieser Passkey ließ sich nicht prüfen. Versuche es noch einmal oder nimm einen Notfallcode.",
  no_device: () => "Dieses Gerät ist schon abgemeldet.",
  no_passkey: () => "Dieser Passkey gilt hier nicht mehr. Nimm einen anderen oder einen Notfallcode.",
  passkey_challenge_spent: () => "Das hat zu lange gedauert. Versuche es noch einmal.",
  passkeys_need_domain: () =>
    "Unter einer IP-Adresse wie dieser funktionieren Passkeys nicht. Nimm einen Notfallcode.",
  passkeys_need_https: () =>
    "Passkeys funktionieren nur unter einer Adresse, die mit https beginnt. Nimm einen Notfallcode.",
  player_access_changes: tooOften("Du hast in kurzer Zeit viele solche Änderungen gemacht."),
  player_wrong_recovery_codes: tooOften("Du hast zu viele falsche Codes probiert."),
  too_many_passkeys: ({ max }) => `Du kannst höchstens ${max} Passkeys haben. Entferne zuerst einen.`,
  too_many_sign_outs: ({ max }) =>
    `Du hast ${max} Geräte einzeln abgemeldet, mehr sind nicht möglich. Wähle stattdessen „Alle anderen abmelden“.`,
  wrong_recovery_code: () =>
    "Dieser Code gehört zu keinem Profil. Prüfe alle 24 Zeichen, und ob du inzwischen einen neuen erstellt hast.",
};
