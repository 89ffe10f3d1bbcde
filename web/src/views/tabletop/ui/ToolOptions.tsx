/** The settings of the tool in my hand, where the selection's commands would be. */
import { Brush, CloudFog, type LucideIcon, Square, Sun } from 'lucide-preact';
import { askFirst } from '../../../ui/confirm';
import { TOOLS } from '../tools/commands';
import { INKS, LARGEST_SIZE, type Tool } from '../tools/tools';
import type { PartProps, TableProps } from './part';
import './tools.css';

const PEN_TOOLS: Tool[] = ['pen', 'text', 'eraser'];

const HINTS: Partial<Record<Tool, string>> = {
  boards: 'Only boards can be picked up.',
  ruler: 'Drag to measure.',
};

interface ChoiceProps {
  icon: LucideIcon;
  label: string;
  chosen: boolean;
  choose(): void;
}

function Choice({ icon: Icon, label, chosen, choose }: ChoiceProps) {
  return (
    <button type="button" class="icon-tool" aria-pressed={chosen} onClick={choose}>
      <Icon size={19} />
      {label}
    </button>
  );
}

function SizeSlider({ table: { tools }, pointers }: PartProps) {
  return (
    <input
      type="range"
      aria-label="Size"
      title="Size (8 and 9)"
      max={LARGEST_SIZE}
      value={tools.size}
      disabled={tools.width === 0}
      onInput={(event) => {
        tools.size = event.currentTarget.valueAsNumber;
      }}
      onPointerUp={() => pointers.surface.takeFocus()}
    />
  );
}

function FogOptions(props: PartProps) {
  const { tools, link } = props.table;
  const setting = (which: typeof tools.covers, value: boolean) => ({
    chosen: which.value === value,
    choose() {
      which.value = value;
    },
  });
  const all = (cover: boolean) => link.act({ verb: 'fog', cover, all: true });
  const uncoverAll = () =>
    askFirst({
      title: 'Uncover everything?',
      consequence: 'The players will see all that is under the fog in this scene.',
      verb: 'Uncover',
      run: () => all(false),
    });
  return (
    <>
      <div class="tool-group">
        <Choice icon={CloudFog} label="Cover" {...setting(tools.covers, true)} />
        <Choice icon={Sun} label="Uncover" {...setting(tools.covers, false)} />
      </div>
      <div class="tool-group">
        <Choice icon={Brush} label="Brush" {...setting(tools.patches, false)} />
        <Choice icon={Square} label="Patch" {...setting(tools.patches, true)} />
      </div>
      <SizeSlider {...props} />
      <button type="button" class="button" onClick={() => all(true)}>
        Cover all
      </button>
      <button type="button" class="button" onClick={uncoverAll}>
        Uncover all
      </button>
    </>
  );
}

function Inks({ table }: TableProps) {
  const { ink, tool } = table.tools;
  return (
    <div class="inks">
      {INKS.map(({ name, fill }) => (
        <button
          key={name}
          type="button"
          aria-label={`${name} ink`}
          title={name}
          aria-pressed={ink.value === fill}
          style={{ '--colour': fill }}
          onClick={() => {
            ink.value = fill;
            if (tool.value === 'eraser') table.takeUp('pen');
          }}
        />
      ))}
    </div>
  );
}

function PenOptions(props: PartProps) {
  const { table } = props;
  return (
    <>
      <Inks table={table} />
      <div class="tool-group">
        {PEN_TOOLS.map((tool) => (
          <Choice
            key={tool}
            icon={TOOLS[tool].icon}
            label={TOOLS[tool].label}
            chosen={table.tools.tool.value === tool}
            choose={() => table.takeUp(tool)}
          />
        ))}
      </div>
      <SizeSlider {...props} />
    </>
  );
}

export function ToolOptions(props: PartProps) {
  const { table } = props;
  const tool = table.tools.tool.value;
  if (tool === 'pieces') return null;
  return (
    <div
      class="selection-bar tool-options floating"
      role="toolbar"
      aria-label={`${TOOLS[tool].label} options`}
    >
      {tool === 'fog' && <FogOptions {...props} />}
      {PEN_TOOLS.includes(tool) && <PenOptions {...props} />}
      {HINTS[tool] && <p class="hint">{HINTS[tool]}</p>}
      <button type="button" class="button primary" onClick={() => table.takeUp('pieces')}>
        Done
      </button>
    </div>
  );
}
