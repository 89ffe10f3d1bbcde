import { Sparkles } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { goBack } from '../table/saves';
import type { TableSession } from '../table/session';
import { askFirst } from '../ui/confirm';

/** Tells the host, in the strip under the header, that the table's game has changed. */
export function NewerVersion({ session }: { session: TableSession }) {
  const table = session.table.value;
  const [putOff, setPutOff] = useState<string>();
  if (!table?.newer || !session.hosting.value || putOff === table.version) return null;
  const move = () =>
    askFirst({
      title: 'Move to the newer version?',
      consequence:
        'Play goes on from here under the new rules, and earlier moves can no longer be undone. ' +
        'The table is saved first. If it does not fit the new version, nothing changes.',
      verb: 'Move the table',
      run: () => goBack(session, { verb: 'upgrade' }),
    });
  return (
    <div class="standing-part marked">
      <Sparkles size={15} />
      <p role="status">This game has a newer version.</p>
      <button type="button" class="button" onClick={move}>
        Move to it
      </button>
      <button type="button" class="button quiet" onClick={() => setPutOff(table.version)}>
        Not now
      </button>
    </div>
  );
}
