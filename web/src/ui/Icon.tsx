const paths = {
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  redo: "m16 4 5 5-5 5M21 9H10a6 6 0 0 0 0 12h4",
  reset: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  flask: "M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7 15h10",
  pin: "M8 3h8M9.5 3v6L6 14h12l-3.5-5V3M12 14v7",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  check: "m5 13 4.5 4.5L19 7",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  zen: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  screen: "M3 5h18v12H3zM8 21h8M7 13h5",
  speech: "M4 4h16v12h-9l-5 4v-4H4z",
  cross: "m6 6 12 12M18 6 6 18",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  crown: "M5 19 3 7l5.5 4L12 5l3.5 6L21 7l-2 12z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
