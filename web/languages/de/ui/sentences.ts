import type * as english from "../../../src/ui/sentences";

export const t: typeof english.t = {
  copyLink: "Link kopieren",
  copied: "Kopiert",
  notCopied: "Nicht kopiert",
  done: "Fertig",
  cancel: "Abbrechen",
  qrCodeOf: (link) => `QR-Code für ${link}`,
  localLinkOnly:
    "Dieser Link funktioniert nur auf diesem Computer. Andere brauchen die Netzwerkadresse des Servers.",
};
