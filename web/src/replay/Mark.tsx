const shapes = {
  mistake: (
    <>
      <circle r="8" />
      <path d="m-3-3 6 6m0-6-6 6" />
    </>
  ),
  stall: (
    <>
      <rect x="-7.5" y="-7.5" width="15" height="15" rx="4" />
      <path d="M-2-3v6M2-3v6" />
    </>
  ),
  hint: <path d="M0-7 7 0 0 7-7 0z" />,
};

type Props = { type: keyof typeof shapes };

/** The mark for an event of a run, drawn around the origin. Each has its own shape. */
export function Mark({ type }: Props) {
  return (
    <g class="run-mark" data-type={type}>
      {shapes[type]}
    </g>
  );
}

/** The same mark, to stand beside text. */
export function MarkIcon({ type }: Props) {
  return (
    <svg class="run-sign" viewBox="-9 -9 18 18" aria-hidden="true">
      <Mark type={type} />
    </svg>
  );
}
