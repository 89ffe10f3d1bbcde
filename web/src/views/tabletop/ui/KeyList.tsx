import { Dialog } from '../../../ui/Dialog';
import { allCommands } from '../commands';
import { navigationFor } from '../navigation';
import type { TableProps } from './part';
import './keys.css';

interface Row {
  label: string;
  keys: string[];
}

const LOOKING: Row[] = [
  { label: 'Pan', keys: ['Right drag', 'Space+drag', 'Shift+Arrows', 'Two fingers'] },
  { label: 'Zoom', keys: ['Wheel', 'Pinch'] },
  { label: 'Enlarge a card', keys: ['Hover', 'Long press'] },
];

const HANDLING: Row[] = [
  { label: 'Select several', keys: ['Drag a box', 'Shift+click'] },
  { label: 'Roll, flip or draw', keys: ['Double click'] },
  { label: 'Every command', keys: ['Right click', 'Long press'] },
  { label: 'Move a deck', keys: ['Drag its rim'] },
  { label: 'Nudge the selection', keys: ['Arrows'] },
  { label: 'Select a card in my hand', keys: ['Space'] },
  { label: 'Play it', keys: ['Enter'] },
  { label: 'Cancel, or select nothing', keys: ['Escape'] },
];

function Section({ title, rows }: { title: string; rows: Row[] }) {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(({ label, keys }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function KeyList({ table, onClose }: TableProps & { onClose(): void }) {
  const commands = table.playing ? allCommands(table) : [];
  const groups = [...new Set(commands.map(({ group }) => group))];
  return (
    <Dialog title="Keys and gestures" onClose={onClose}>
      <div class="key-list" tabIndex={-1}>
        {table.playing && <Section title="Handling" rows={HANDLING} />}
        <Section title="Getting around" rows={[...LOOKING, ...navigationFor(table)]} />
        {groups.map((title) => (
          <Section key={title} title={title} rows={commands.filter((row) => row.group === title)} />
        ))}
      </div>
      {table.playing && (
        <p class="hint">Keys act on the selection, or else on the piece under the pointer.</p>
      )}
    </Dialog>
  );
}
