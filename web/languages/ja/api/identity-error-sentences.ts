import type * as english from "../../../src/api/identity-error-sentences";
import { tooOften } from "../../../src/api/too-often";

export const identityErrorSentences: typeof english.identityErrorSentences = {
  address_access_changes: tooOften("お使いのネットワークからのログインとログアウトが多すぎます。"),
  address_wrong_recovery_codes: tooOften("お使いのネットワークから、誤ったコードが何度も試されました。"),
  bad_passkey: () => "パスキーを確認できませんでした。もう一度試すか、復旧コードを使ってください。",
  no_device: () => "その端末は、すでにログアウトしています。",
  no_passkey: () => "このパスキーでは、もうログインできません。別のパスキーか、復旧コードを使ってください。",
  passkey_challenge_spent: () => "時間切れになりました。もう一度お試しください。",
  passkeys_need_domain: () =>
    "このような数字のアドレスでは、パスキーは使えません。復旧コードを使ってください。",
  passkeys_need_https: () => "パスキーは、httpsで始まるアドレスでのみ使えます。復旧コードを使ってください。",
  player_access_changes: tooOften("短時間に同様の変更が続きました。"),
  player_wrong_recovery_codes: tooOften("コードを間違えた回数が多すぎます。"),
  too_many_passkeys: ({ max }) => `パスキーは${max}個までです。先にどれかを削除してください。`,
  too_many_sign_outs: ({ max }) =>
    `個別のログアウトが上限の${max}台に達しました。「ほかの端末をすべてログアウト」を使ってください。`,
  wrong_recovery_code: () =>
    "このコードではログインできません。24文字すべてが正しいか、再発行していないかを確認してください。",
};
