import './ratings.css';

/** What a match did to a rating. */
export function Change({ by }: { by: number }) {
  if (by === 0) return <span class="rating-change">±0</span>;
  return (
    <span class={by > 0 ? 'rating-change up' : 'rating-change down'}>
      {by > 0 ? `+${by}` : `−${-by}`}
    </span>
  );
}
