import type * as english from "../../../src/ui/sentences";

export const t: typeof english.t = {
  copyLink: "Copiar enlace",
  copied: "Copiado",
  notCopied: "No se copió",
  done: "Listo",
  cancel: "Cancelar",
  qrCodeOf: (link) => `Código QR de ${link}`,
  localLinkOnly: "Este enlace solo se abre en este equipo. Para otros, usa la dirección de red del servidor.",
};
