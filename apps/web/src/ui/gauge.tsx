/** A bar that shows a share of one, in whole percents. It reads empty or full only when it is. */
export function Gauge({ label, share }: { label: string; share: number }) {
  const percent = share > 0 ? Math.max(1, Math.floor(share * 100)) : 0;
  return (
    // biome-ignore lint/a11y/useSemanticElements: browsers do not agree on how a <meter> is styled.
    <span class="gauge" role="meter" aria-label={label} aria-valuenow={percent}>
      <span style={{ width: `${percent}%` }} />
    </span>
  );
}
