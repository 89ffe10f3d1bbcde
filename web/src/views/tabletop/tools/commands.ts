/** The commands that take up a tool, and those that call the others' attention. */
import {
  CloudFog,
  Eraser,
  Grid2x2,
  type LucideIcon,
  MousePointer2,
  PenLine,
  Presentation,
  Radar,
  Ruler,
  Type,
} from 'lucide-preact';
import type { Navigation } from '../navigation';
import type { Table } from '../table';
import type { Tool } from './tools';

export const TOOLS: Record<Tool, { label: string; icon: LucideIcon; key: string }> = {
  pieces: { label: 'Pieces', icon: MousePointer2, key: '1' },
  boards: { label: 'Boards', icon: Grid2x2, key: '2' },
  fog: { label: 'Fog', icon: CloudFog, key: '3' },
  pen: { label: 'Pen', icon: PenLine, key: '4' },
  text: { label: 'Type', icon: Type, key: '5' },
  eraser: { label: 'Eraser', icon: Eraser, key: '6' },
  ruler: { label: 'Ruler', icon: Ruler, key: '7' },
};

const PURPOSES: Record<Tool, string> = {
  pieces: 'Handle pieces',
  boards: 'Handle boards',
  fog: 'Paint fog; again to cover or uncover',
  pen: 'Draw with a pen',
  text: 'Type on the table',
  eraser: 'Erase ink',
  ruler: 'Measure',
};

function toolRow(tool: Tool): Navigation {
  return {
    label: PURPOSES[tool],
    keys: [TOOLS[tool].key],
    run(table) {
      const { covers, tool: held } = table.tools;
      if (tool === 'fog' && held.value === 'fog') covers.value = !covers.value;
      table.takeUp(tool);
    },
  };
}

function sizeRow(label: string, key: string, step: number): Navigation {
  return {
    label,
    keys: [key],
    run({ tools }) {
      tools.size += step;
    },
  };
}

const PING: Navigation = {
  label: 'Ping here',
  icon: Radar,
  keys: ['W'],
  run: (table, _, spot) => table.beacons.ping(spot ?? table.pointer ?? table.viewport.camera.value),
};

const FOR_PLAYERS: Navigation[] = [
  {
    label: 'Bring everyone to my view',
    icon: Presentation,
    keys: ['Shift+W'],
    run: ({ beacons }) => beacons.summon(),
  },
  sizeRow('Make the tool smaller', '8', -1),
  sizeRow('Make the tool larger', '9', 1),
];

export function toolCommands(table: Table): Navigation[] {
  const tools = (Object.keys(TOOLS) as Tool[]).filter((tool) => table.mayUse(tool));
  return [PING, ...(table.handling ? FOR_PLAYERS : []), ...tools.map(toolRow)];
}

/** For the list of keys: what is done with a pointer or a held key, and so has no command. */
export const GESTURES: Pick<Navigation, 'label' | 'keys'>[] = [
  { label: 'Select or move a board', keys: ['Alt+click', 'Alt+drag'] },
  { label: 'Drop between the cells', keys: ['Hold Alt'] },
  { label: 'Stick to a glueball, or pull off', keys: ['Ctrl+drag'] },
  { label: 'Count in tens', keys: ['Shift+click'] },
  { label: 'Press or lift a tool, then steer it', keys: ['Enter', 'Arrows'] },
];
