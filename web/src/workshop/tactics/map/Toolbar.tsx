import {
  Brush,
  Check,
  Dices,
  Eraser,
  FlipHorizontal2,
  Hand,
  type LucideIcon,
  Maximize,
  PaintBucket,
  Pipette,
  Scaling,
  Square,
} from 'lucide-preact';
import { IconButton } from '../../../ui/IconButton';
import { inGroups, type MenuEntry } from '../../../ui/Menu';
import { opensMenu } from '../../../ui/overlays';
import type { Lens } from '../../../views/tactics/board/lens';
import { useEditorKeys } from '../forms/OpenSheet';
import { askToGenerate, askToResize } from './commands';
import type { Easel, Tool } from './easel';
import { type Mirror, mirroringDabs } from './tools';

const TOOLS: { tool: Tool; label: string; key: string; icon: LucideIcon }[] = [
  { tool: 'brush', label: 'Brush', key: 'B', icon: Brush },
  { tool: 'erase', label: 'Erase', key: 'E', icon: Eraser },
  { tool: 'fill', label: 'Fill', key: 'F', icon: PaintBucket },
  { tool: 'rectangle', label: 'Rectangle', key: 'R', icon: Square },
  { tool: 'pick', label: 'Pick from the map', key: 'I', icon: Pipette },
  { tool: 'pan', label: 'Move the view', key: 'H', icon: Hand },
];

const MIRRORS: { mirror: Mirror; painting: string; copying?: string }[] = [
  { mirror: 'none', painting: 'No mirror' },
  { mirror: 'across', painting: 'Mirror left and right', copying: 'Copy the left half across' },
  { mirror: 'down', painting: 'Mirror top and bottom', copying: 'Copy the top half down' },
  {
    mirror: 'turned',
    painting: 'Mirror through the middle',
    copying: 'Copy the left half, turned',
  },
];

function mirrorEntries(easel: Easel): MenuEntry[] {
  const { layout, kit } = easel.open.value.board;
  const ways = MIRRORS.map(({ mirror, painting }) => ({
    label: painting,
    icon: easel.mirror.value === mirror ? Check : undefined,
    run() {
      easel.mirror.value = mirror;
    },
  }));
  const copies = MIRRORS.flatMap(({ mirror, copying: label }) =>
    label ? [{ label, run: () => easel.apply(mirroringDabs(layout, kit, mirror)) }] : [],
  );
  return inGroups([ways, copies]);
}

function useShortcuts(easel: Easel, lens: Lens, use: (tool: Tool) => () => void): void {
  const { board, sheet } = easel.open.value;
  const after = <Item,>(items: Item[], now: Item, by = 1) =>
    items.at((items.indexOf(now) + by) % items.length);
  const names = sheet.cast.types.map(({ name }) => name);
  const step = (by: number) => () => easel.choose(after(names, easel.type.value ?? '', by) ?? '');
  const side = (team: number) => () => {
    easel.team.value = team;
  };
  useEditorKeys({
    ...Object.fromEntries(TOOLS.map(({ key, tool }) => [key, use(tool)])),
    ...Object.fromEntries([0, ...board.kit.teams].map((team) => [team, side(team)])),
    '[': step(-1),
    ']': step(1),
    '+': () => lens.zoomBy(1.4),
    '-': () => lens.zoomBy(1 / 1.4),
    M() {
      const mirrors = MIRRORS.map(({ mirror }) => mirror);
      easel.mirror.value = after(mirrors, easel.mirror.value) ?? 'none';
    },
  });
}

export function Toolbar({ easel, lens }: { easel: Easel; lens: Lens }) {
  const use = (tool: Tool) => () => {
    easel.cancel();
    easel.tool.value = tool;
  };
  useShortcuts(easel, lens, use);
  return (
    <fieldset class="map-tools" aria-label="Tools">
      {TOOLS.map(({ tool, label, key, icon }) => (
        <IconButton
          key={tool}
          icon={icon}
          label={label}
          title={`${label} (${key})`}
          aria-keyshortcuts={key}
          aria-pressed={easel.tool.value === tool}
          onClick={use(tool)}
        />
      ))}
      <IconButton
        icon={FlipHorizontal2}
        label="Mirror"
        title="Mirror (M)"
        aria-pressed={easel.mirror.value !== 'none'}
        {...opensMenu('Mirror', mirrorEntries(easel))}
      />
      <IconButton icon={Scaling} label="Resize" onClick={() => askToResize(easel)} />
      <IconButton icon={Dices} label="Generate" onClick={() => askToGenerate(easel)} />
      <IconButton icon={Maximize} label="Show the whole map" onClick={() => lens.showAll()} />
    </fieldset>
  );
}
