export function RatingChange({ by }: { by: number }) {
  if (by === 0) return null;
  return <small class={by > 0 ? "change gain" : "change"}>{by > 0 ? `+${by}` : `−${-by}`}</small>;
}
