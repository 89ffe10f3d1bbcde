/** What is needed to run a game: the game master's panel, the turn marker, rules and notes. */
import { type Signal, useSignal } from '@preact/signals';
import { BookOpen, Eraser, Eye, RefreshCcw, WandSparkles } from 'lucide-preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Additions, type Tool, useFrame } from '../../view';
import { wholePoint } from '../geometry';
import type { Surface } from '../surface';
import type { Table } from '../table';
import type { PartProps } from '../ui/part';
import { clothTools } from './ClothDialog';
import { MasterNotice, MasterWindow } from './MasterWindow';
import { Notebook } from './notebook';
import { isMaster, masterEntries, maySweep, type RunningProps, volunteeringTools } from './powers';
import { RulesWindow } from './RulesWindow';
import { slashCommands } from './slash';
import { turnTools, watchTurn } from './turn';
import './running.css';

/** Which windows are open. */
interface Panels {
  rules: Signal<boolean>;
  master: Signal<boolean>;
}

function toggling(open: Signal<boolean>): () => void {
  return () => {
    open.value = !open.value;
  };
}

function masterTools({ table, frame }: RunningProps, panels: Panels): Tool[] {
  if (!table.mastering.value || !table.playing) return [];
  return [
    {
      label: 'Game master’s scenes',
      icon: WandSparkles,
      keys: ['Alt+G'],
      run: toggling(panels.master),
    },
    { label: 'Preview as a player', icon: Eye, keys: [], run: () => frame.sit(null) },
  ];
}

function sweepingTools(props: RunningProps): Tool[] {
  if (!maySweep(props)) return [];
  const sends = (verb: string) => () => void props.table.link.act({ verb });
  return [
    {
      label: 'Reset to set-up',
      featured: 'Reset',
      icon: RefreshCcw,
      keys: [],
      run: sends('reset'),
    },
    { label: 'Clear the table', icon: Eraser, keys: [], run: sends('clear') },
  ];
}

function additionsFor(props: RunningProps, surface: Surface, panels: Panels): Additions {
  const { table } = props;
  const rules: Tool = {
    label: 'Rules and notes',
    featured: 'Rules',
    icon: BookOpen,
    keys: ['Alt+R'],
    run: toggling(panels.rules),
  };
  return {
    commands: () => slashCommands(table, surface),
    tools: () => [
      rules,
      ...volunteeringTools(props),
      ...masterTools(props, panels),
      ...turnTools(table),
      ...clothTools(table),
      ...sweepingTools(props),
    ],
    memberEntries: ({ seat }) => (seat === null ? [] : masterEntries(props, seat)),
    titleOf: ({ seats }) =>
      seats.some((seat) => isMaster(table, seat)) ? 'game master' : undefined,
    notice: () => <MasterNotice table={table} onOpen={toggling(panels.master)} />,
    centre: () => wholePoint(table.viewport.camera.value),
    showAll: () => table.viewport.size.value.w > 0 && table.fit(),
  };
}

/** Whoever comes to another scene would otherwise be left looking at some empty part of it. */
function frameNewScenes(table: Table): () => void {
  let known = table.settings.peek().scene ?? 0;
  return table.link.listen((change) => {
    const { scene = 0 } = table.settings.peek();
    const events = change.kind === 'update' ? (change.update.events ?? []) : [];
    const brought = events.some(({ kind }) => kind === 'show-scene');
    const moved = table.mastering.peek() ? scene !== known : brought;
    if (change.kind === 'update' && moved) table.fit();
    known = scene;
  });
}

export function Running({ table, pointers }: PartProps) {
  const frame = useFrame();
  const panels = { rules: useSignal(false), master: useSignal(false) };
  const notebook = useMemo(() => new Notebook(table, frame.tableId), [table, frame]);

  useLayoutEffect(
    () => frame.add(additionsFor({ table, frame }, pointers.surface, panels)),
    [table, frame, pointers],
  );
  useLayoutEffect(() => watchTurn({ table, frame }), [table, frame]);
  useLayoutEffect(() => frameNewScenes(table), [table]);

  return (
    <>
      {panels.rules.value && (
        <RulesWindow table={table} notebook={notebook} onClose={toggling(panels.rules)} />
      )}
      {panels.master.value && table.mastering.value && table.playing && (
        <MasterWindow table={table} frame={frame} onClose={toggling(panels.master)} />
      )}
    </>
  );
}
