/** The likeliest commands for the selection, and the way to all the others. */
import { Ellipsis } from 'lucide-preact';
import { commandsFor, subjectOf } from '../commands';
import type { PartProps } from './part';
import { ToolOptions } from './ToolOptions';
import { TurnSlider } from './TurnSlider';

const MOST_FEATURED = 5;

export function Toolbar(props: PartProps) {
  const { table } = props;
  if (table.turning.value?.through === 'slider') return <TurnSlider {...props} />;
  const subject = subjectOf(table);
  const commands = commandsFor(table, subject);
  const idle = commands.length === 0 || subject.all.length === 0;
  if (idle || table.tools.strokes) return <ToolOptions {...props} />;
  const featured = commands.filter((command) => command.featured?.(subject));

  function openMenu({ currentTarget }: { currentTarget: HTMLElement }) {
    const { right, top } = currentTarget.getBoundingClientRect();
    table.popup.value = { kind: 'menu', at: { x: right, y: top } };
  }

  return (
    <div class="selection-bar floating" role="toolbar" aria-label="Selection">
      {featured.slice(0, MOST_FEATURED).map((command) => (
        <button
          key={command.id}
          type="button"
          class="icon-tool"
          title={`${command.label} (${command.keys[0]})`}
          onClick={() => command.run(subject, table)}
        >
          <command.icon size={19} />
          {command.featured?.(subject)}
        </button>
      ))}
      <button type="button" class="icon-tool" aria-haspopup="menu" onClick={openMenu}>
        <Ellipsis size={19} />
        More
      </button>
    </div>
  );
}
