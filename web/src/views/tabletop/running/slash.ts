/** The tabletop's slash commands. */
import type { SlashCommand, Suggestion } from '../../../chat/commands';
import { LEAST_ZOOM, MOST_ZOOM } from '../camera';
import { ZOOM_STEP } from '../navigation';
import type { Surface } from '../surface';
import type { Table } from '../table';
import { addCommand } from './adding';
import { readGrid, readSurface, SHAPES, SURFACE_COLOURS, SURFACES } from './cloth';
import { perform } from './perform';

function offering(...texts: string[]): () => Suggestion[] {
  return () => texts.map((text) => ({ text }));
}

function zoomBy(table: Table, typed: string): number {
  if (typed === 'in') return ZOOM_STEP;
  if (typed === 'out') return 1 / ZOOM_STEP;
  const number = Number(typed.replace(/%$/, ''));
  // A small number is meant as a factor: 2 is 200 percent.
  const wanted = number <= MOST_ZOOM && !typed.endsWith('%') ? number : number / 100;
  if (wanted >= LEAST_ZOOM && wanted <= MOST_ZOOM) return wanted / table.viewport.zoom.value;
  const range = `${LEAST_ZOOM * 100} to ${MOST_ZOOM * 100}`;
  throw new Error(`Type /zoom and in, out, fit, or a percentage from ${range}.`);
}

function zoom(table: Table, typed: string): void {
  if (typed === 'fit') table.fit();
  else table.viewport.glideZoom(zoomBy(table, typed));
}

function readSnap(table: Table, typed: string) {
  const { grid, snap } = table.settings.value;
  if (SHAPES.some((shape) => shape === typed)) return { snap: true, grid: readGrid(typed, grid) };
  if (typed === 'off' || (typed === '' && snap)) return { snap: false };
  if (typed !== 'on' && typed !== '') throw new Error('Type /snap and on, off, square or hex.');
  const onBoard = table.scene.value.sprites.some(({ item }) => item.kind === 'board' && item.grid);
  return grid || onBoard ? { snap: true } : { snap: true, grid: readGrid('on') };
}

export function slashCommands(table: Table, surface: Surface): SlashCommand[] {
  const set = (settings: object) => perform(table, { verb: 'table', ...settings });
  const zooming: SlashCommand = {
    name: 'zoom',
    takes: 'N|in|out',
    about: 'zooms your view, to N percent',
    suggest: offering('in', 'out', 'fit', '50', '100', '200'),
    run: (typed) => zoom(table, typed.toLowerCase()),
  };
  if (table.referee.strict.value) return [zooming];
  return [
    addCommand(table, surface),
    zooming,
    {
      name: 'table',
      takes: 'SURFACE',
      about: 'changes the surface, also to a colour',
      suggest: offering(...SURFACES, ...Object.keys(SURFACE_COLOURS)),
      run: (typed) => set({ surface: readSurface(typed) }),
    },
    {
      name: 'grid',
      takes: 'square|hex [size]|off',
      about: 'draws a grid',
      suggest: offering(
        ...SHAPES,
        'off',
        ...SHAPES.flatMap((shape) => [`${shape} 50`, `${shape} 100`]),
      ),
      run: (typed) => set({ grid: readGrid(typed, table.settings.value.grid) }),
    },
    {
      name: 'snap',
      takes: 'on|off|square|hex',
      about: 'drops pieces into cells',
      suggest: offering('on', 'off', ...SHAPES),
      run: (typed) => set(readSnap(table, typed.toLowerCase())),
    },
    {
      name: 'cleartable',
      about: 'empties the table, after saving it',
      run: () => perform(table, { verb: 'clear' }),
    },
    {
      name: 'reset',
      about: 'returns to the set-up, after saving the table',
      run: () => perform(table, { verb: 'reset' }),
    },
  ];
}
