import { Trophy } from 'lucide-preact';
import { linkToRatings } from '../../ratings/address';
import type { TableSession } from '../session';

/** Beside the table's name while a match counts. */
export function Stakes({ session }: { session: TableSession }) {
  if (!session.match.play.value?.rated) return null;
  return (
    <a
      class="tag stakes"
      title="See the ratings"
      {...linkToRatings(session.table.value?.rules?.ratings)}
    >
      <Trophy size={12} />
      Rated
    </a>
  );
}
