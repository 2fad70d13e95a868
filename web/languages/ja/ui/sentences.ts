import type * as english from "../../../src/ui/sentences";

export const t: typeof english.t = {
  copyLink: "URLをコピー",
  copied: "コピー済み",
  notCopied: "コピー失敗",
  done: "完了",
  cancel: "キャンセル",
  qrCodeOf: (link) => `${link}のQRコード`,
  localLinkOnly:
    "このリンクは、このコンピューターでしか開けません。ほかの人には、サーバーのネットワークアドレスを使ってください。",
};
