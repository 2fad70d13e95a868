export const t = {
  copyLink: "Copy link",
  copied: "Copied",
  notCopied: "Not copied",
  done: "Done",
  cancel: "Cancel",
  qrCodeOf: (link: string) => `QR code of ${link}`,
  localLinkOnly: "This link opens only on this computer. For others, use the server’s network address.",
};
