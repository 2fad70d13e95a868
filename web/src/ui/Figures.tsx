/** A row of large figures, each over its name. Those without a value are left out. */
export function Figures({ of }: { of: Record<string, string | number | undefined> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(
        ([name, value]) =>
          value !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
