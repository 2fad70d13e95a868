export function Penalty({ ms }: { ms: number }) {
  return (
    <small class="penalty">
      +{ms / 1000} s<i class="spoken"> for hints</i>
    </small>
  );
}
