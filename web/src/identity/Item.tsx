import type { ComponentChildren } from "preact";

// These are not in ui/Icon, which the first page loads.
const paths = {
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.2 12.3 20 3.5M16 7.5l3 3",
  paper: "M6 3h9l4 4v14H6zM9.5 12h6M9.5 16h6",
  phone: "M7 3h10v18H7zM11 17.5h2",
  computer: "M5 5h14v10H5zM2.5 19h19",
};

interface Props {
  picture: keyof typeof paths;
  title: string;
  detail: string;
  /** Whether it is in use, and not only on offer. */
  active?: boolean;
  children?: ComponentChildren;
}

/** A device, a passkey or a code in a list, with its buttons. */
export function Item({ picture, title, detail, active, children }: Props) {
  return (
    <li class={active ? "active" : undefined}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={paths[picture]} />
      </svg>
      <p>
        <b>{title}</b> <span class="note">{detail}</span>
      </p>
      {children && <div>{children}</div>}
    </li>
  );
}
