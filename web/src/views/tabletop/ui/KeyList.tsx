import { useState } from 'preact/hooks';
import { matching } from '../../../chat/commands';
import { Dialog } from '../../../ui/Dialog';
import { type Frame, useFrame } from '../../view';
import { allCommands } from '../commands';
import { navigationFor } from '../navigation';
import type { Table } from '../table';
import { GESTURES } from '../tools/commands';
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
  ...GESTURES,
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

/** The rows under each title, less those without a key. */
function sectionsOf(table: Table, frame: Frame): [string, Row[]][] {
  const commands = table.playing ? allCommands(table) : [];
  const groups = [...new Set(commands.map(({ group }) => group))];
  const running = frame.shortcuts();
  const isRunning = ({ label }: Row) => running.some((row) => row.label === label);
  const sections: [string, Row[]][] = [
    ['Handling', table.handling ? HANDLING : []],
    ['Running the game', running],
    ['Getting around', [...LOOKING, ...navigationFor(table).filter((row) => !isRunning(row))]],
    ...groups.map((title): [string, Row[]] => [
      title,
      commands.filter(({ group }) => group === title),
    ]),
  ];
  return sections.map(([title, rows]) => [title, rows.filter(({ keys }) => keys.length > 0)]);
}

export function KeyList({ table, onClose }: TableProps & { onClose(): void }) {
  const [wanted, setWanted] = useState('');
  const sections = sectionsOf(table, useFrame()).flatMap(([title, all]) => {
    const rows = matching(all, wanted.trim(), ({ label, keys }) =>
      [title, label, ...keys].join(' '),
    );
    return rows.length > 0 ? [<Section key={title} title={title} rows={rows} />] : [];
  });
  return (
    <Dialog title="Keys and gestures" onClose={onClose}>
      <div class="key-search row">
        <input
          class="field"
          type="search"
          aria-label="Find a key"
          placeholder="Find a key"
          // A touch screen's keyboard would cover the list.
          autofocus={!matchMedia('(pointer: coarse)').matches}
          onInput={(event) => setWanted(event.currentTarget.value)}
        />
        {table.playing && (
          <p class="hint">Keys act on the selection, or else on the piece under the pointer.</p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it once it has the focus */}
      <div class="key-list" tabIndex={0} autofocus>
        {sections.length > 0 ? sections : <p role="status">No key does that.</p>}
      </div>
    </Dialog>
  );
}
