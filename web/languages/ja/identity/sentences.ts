import type * as english from "../../../src/identity/sentences";
import { rich } from "../../../src/text/catalogue";
import { date, dateAndTime } from "../../../src/text/intl";

export const t: typeof english.t = {
  remove: "削除",
  agent: ({ browser, system }) =>
    browser && system ? `${system}の${browser}` : (browser ?? system ?? "不明な端末"),

  chooseName: "ランキングに載せる名前",
  nameIsMadeUp: (name) =>
    rich`「${name}」は自動で付けた名前です。そのまま使うか、好きな名前を入力してください。`,
  playedBefore: (link) => rich`以前に遊んだことがある方は${link("ログイン")}`,
  notYou: (link) => rich`別の方ですか？${link("ログイン")}`,

  keep: "プレイヤーデータを守る",
  unprotected:
    "今はCookieだけで本人を識別しているため、ブラウザーのデータを消すと連続記録やレートが失われます。パスキーか復旧コードがあれば、メールアドレスもパスワードもなしで取り戻せます。",
  protected: "どの端末からでもログインでき、データが期限切れになることもありません。",
  passkey: "パスキー",
  passkeyHelp: "指紋、顔認証、画面ロックでログインできます。",
  addPasskey: "パスキーを追加",
  passkeyFrom: (agent) => `${agent}で作成したパスキー`,
  added: (at) => `${date(at)}に追加`,
  lastUsed: (at) => `最終使用 ${date(at)}`,
  passkeyLimit: (max) => `パスキーが上限の${max}個に達しています。`,
  removeNamed: (name) => `削除：${name}`,
  removePasskey: "このパスキーを削除しますか？",
  removePasskeyText:
    "このパスキーではログインできなくなります。パスワードマネージャーからも削除してかまいません。",
  lastWayIn: "これが最後のログイン手段です。なくなると、180日間使わなかった時点でデータが消えます。",
  needsHttps: "パスキーは、httpsで始まるアドレスでのみ使えます。",
  needsDomain: "このような数字のアドレスでは、パスキーは使えません。",
  needsBrowser: "パスキーを使うには、より新しいブラウザーが必要です。",
  passkeyCancelled:
    "パスキーは使われませんでした。キャンセルされたか、この端末に使えるパスキーがありません。",
  passkeyExists: "この端末には、すでにパスキーがあります。",
  passkeyFailed: "このブラウザーではパスキーを使えませんでした。復旧コードをお試しください。",

  recoveryCode: "復旧コード",
  codeHelp: "24文字のコードです。安全な場所に保管してください。",
  codeMade: (at) => `${date(at)}に発行`,
  makeCode: "復旧コードを発行",
  replace: "再発行",
  replaceCode: "復旧コードを再発行しますか？",
  replaceCodeText: "今のコードは、すぐに使えなくなります。",
  removeCode: "復旧コードを削除しますか？",
  removeCodeText: "このコードではログインできなくなります。",
  yourCode: "復旧コード",
  shownOnce: (bold) =>
    rich`${bold("表示されるのは今回だけです。")}他人には教えないでください。コードがあれば、誰でも本人としてプレイしたり、データを削除したりできます。`,
  copy: "コピー",
  saveFile: "ファイルに保存",
  codeFile: (name, code, link) =>
    `${name}さんのGridrace復旧コード\n\n${code}\n\n入力先： ${link}\n再発行するまで有効です。\n`,

  offerStreak: (days) => `${days}日連続の記録を守りましょう`,
  offerRating: (rating) => `レート${rating}を守りましょう`,
  offerText: "ブラウザーのデータを消すと失われます。パスキーか復旧コードがあれば取り戻せます。",
  noThanks: "今はしない",
  offerTaken: (link) => rich`これで安心です。ログイン方法は${link("プロフィール")}で確認できます。`,

  devices: "端末",
  thisDevice: "この端末",
  lastSeen: (at) => `最終アクセス ${dateAndTime(at)}`,
  signOut: "ログアウト",
  signOutNamed: (name) => `ログアウト：${name}`,
  signOutQuestion: (name) => `${name}をログアウトしますか？`,
  signOutText: "その端末は参加中のレースから抜け、発行したワンタイムリンクも無効になります。",
  signOutHere: "この端末からログアウトしますか？",
  signOutHereText: "もう一度ログインするには、パスキーか復旧コードが必要です。",
  signOutOthers: "ほかの端末をすべてログアウト",
  signOutOthersQuestion: "ほかの端末をすべてログアウトしますか？",
  signOutOthersText:
    "各端末は参加中のレースから抜け、発行したワンタイムリンクも無効になります。他人に使われていた場合は、復旧コードの再発行とパスキーの確認も行ってください。",
  deviceSignedOut: (name) => `${name}をログアウトしました。`,
  othersSignedOut: "ほかの端末をすべてログアウトしました。",

  signIn: "ログイン",
  signInText: "名前、連続記録、レートをこのブラウザーに引き継ぎます。",
  withPasskey: "パスキーでログイン",
  withCode: "コードでログイン",
  codeMissing: "復旧コードを入力するか、貼り付けてください。",
  noCredentials:
    "どちらもない場合は、ログイン中の端末でプロフィールを開き、「別の端末で使う」を押してください。",
  replaces: (name, races) =>
    rich`ログインすると、今のプレイヤー「${name}」（レース記録${races}件）と入れ替わります。`,
  replacesMember: (name) =>
    rich`ログインすると、グループか大会に参加している今のプレイヤー「${name}」と入れ替わります。`,
  notMerged: (link) =>
    rich`2人のデータは統合されません。あとで今のプレイヤーに戻るには、先に${link("パスキーか復旧コードを用意")}してください。`,
  replaceQuestion: "このブラウザーのプレイヤーを入れ替えますか？",
  noWayBack:
    "今のプレイヤーにはパスキーも復旧コードもありません。別の端末でも使っていないかぎり、元には戻せません。",
  switchPlayer: "切り替える",
};
