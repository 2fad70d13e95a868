import type { Reasons } from "../wire";
import { tooOften } from "./too-often";

type Sentences = { [R in keyof Reasons]?: (args: Reasons[R]) => string };

/** The part of errorSentences that comes from recovery codes, passkeys and devices. */
export const identityErrorSentences = {
  address_access_changes: tooOften("Too many sign-ins and sign-outs have come from your network."),
  address_wrong_recovery_codes: tooOften("Too many wrong codes have been tried from your network."),
  bad_passkey: () => "That passkey could not be checked. Try again, or use a recovery code.",
  no_device: () => "That device is signed out already.",
  no_passkey: () => "That passkey no longer signs anyone in here. Try another, or use a recovery code.",
  passkey_challenge_spent: () => "That took too long. Try again.",
  passkeys_need_domain: () => "Passkeys do not work at a numeric address like this one. Use a recovery code.",
  passkeys_need_https: () => "Passkeys work only at an address that starts with https. Use a recovery code.",
  player_access_changes: tooOften("You have made many such changes in a short time."),
  player_wrong_recovery_codes: tooOften("You have tried too many wrong codes."),
  too_many_passkeys: ({ max }) => `You can have ${max} passkeys. Remove one first.`,
  too_many_sign_outs: ({ max }) =>
    `You have signed out ${max} devices one by one, which is the limit. Sign out all others instead.`,
  wrong_recovery_code: () =>
    "That code signs nobody in. Check all 24 characters, and that you have not made a newer code.",
} satisfies Sentences;
