/** A rating from match to match, the oldest first. */
export function Trend({ ratings }: { ratings: number[] }) {
  const high = Math.max(...ratings);
  const low = Math.min(...ratings);
  const points = ratings.map((rating, at) => {
    const x = (100 * at) / (ratings.length - 1);
    const y = high === low ? 50 : (100 * (high - rating)) / (high - low);
    return `${x},${y}`;
  });
  return (
    <div class="trend">
      <div class="trend-scale hint" aria-hidden>
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
        <title>{`From ${ratings[0]} to ${ratings.at(-1)}, between ${low} and ${high}`}</title>
        <polygon points={`0,100 ${points.join(' ')} 100,100`} />
        <polyline points={points.join(' ')} />
      </svg>
    </div>
  );
}
