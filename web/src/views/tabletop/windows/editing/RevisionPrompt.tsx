import { PencilLine } from 'lucide-preact';
import { reported } from '../../../../ui/toast';
import { countOf } from '../../items';
import type { TableProps } from '../../ui/part';
import { Aside } from '../Aside';
import { deskOf } from '../desk';
import { type Revision, takeRevisions } from './revisions';

function questionOf([first, ...others]: readonly Revision[]): string {
  if (others.length === 0) {
    return `${first?.by} has a new version of ${first?.look.name}. Update the copy in your drawer?`;
  }
  const names = `${first?.look.name} and ${countOf(others.length, 'other piece')}`;
  return `There are new versions of ${names}. Update the copies in your drawers?`;
}

/** One question for all the revisions that are waiting. */
export function RevisionPrompt({ table }: TableProps) {
  const { revisions } = deskOf(table);
  const waiting = revisions.value;
  if (waiting.length === 0) return null;

  function answer(taking: boolean) {
    revisions.value = [];
    if (taking) void reported(takeRevisions(waiting));
  }

  return (
    <Aside label="Revision" icon={PencilLine} question={questionOf(waiting)}>
      <button type="button" class="button quiet" onClick={() => answer(false)}>
        Keep mine
      </button>
      <button type="button" class="button primary" onClick={() => answer(true)}>
        Update
      </button>
    </Aside>
  );
}
