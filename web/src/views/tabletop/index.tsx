/** The tabletop: a canvas of pieces, the controls that float over it, and my hand beside it. */
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ViewProps } from '../view';
import { connect } from './controls';
import { Pointers } from './input/pointers';
import { Running } from './running';
import { DragBar } from './scripted/DragBar';
import { Markings, Outlines } from './scripted/Places';
import { Surface } from './surface';
import { Table } from './table';
import { Carried } from './ui/Carried';
import { Drawers } from './ui/Drawers';
import { EmptyState } from './ui/EmptyState';
import { Hand } from './ui/Hand';
import { Keypad } from './ui/Keypad';
import { OtherPointers } from './ui/OtherPointers';
import { Overlay } from './ui/Overlay';
import { PieceList } from './ui/PieceList';
import { Popups } from './ui/Popups';
import { Preview } from './ui/Preview';
import type { PartProps } from './ui/part';
import { Seats } from './ui/Seats';
import { Toolbar } from './ui/Toolbar';
import { ToolStrip } from './ui/ToolStrip';
import { TurnHandle } from './ui/TurnHandle';
import { Typing } from './ui/Typing';
import { ViewButtons } from './ui/ViewButtons';
import { Windows } from './windows';
import { PictureScope } from './windows/pictures/PictureScope';
import './tabletop.css';

/** `children` lie over the table, as a script's windows do. */
type TabletopProps = ViewProps & { children?: ComponentChildren };

function OverTable(props: PartProps) {
  const { table } = props;
  const { strict, places, hasHands, movable } = table.referee;
  const free = !strict.value;
  const named = places.value.some(({ player }) => player);
  const moving = [...table.selection.value].some((key) => movable.value.has(key));
  return (
    <>
      <EmptyState table={table} />
      <Markings table={table} />
      <Overlay table={table} />
      <Typing {...props} />
      <OtherPointers table={table} />
      {free && <TurnHandle {...props} />}
      {(free || (hasHands.value && !named)) && <Seats table={table} />}
      <div class="stage-side">
        <ViewButtons {...props} />
        {free && <ToolStrip table={table} />}
      </div>
      {table.handling && <Drawers {...props} />}
      <Windows {...props} />
      <Keypad table={table} />
      <Running {...props} />
      {free && !moving && <Toolbar {...props} />}
      <DragBar table={table} />
      <Preview table={table} />
      <PieceList table={table} />
    </>
  );
}

/** Apart from the view, so that a change of selection redraws nothing else. */
function SelectionReport({ table, report }: { table: Table; report: ViewProps['onSelection'] }) {
  const count = table.selection.value.size;
  useEffect(() => report(count), [count]);
  return null;
}

function Tabletop({ link, active, onSelection, children }: TabletopProps) {
  const table = useMemo(() => new Table(link), [link]);
  const root = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pointers, setPointers] = useState<Pointers | null>(null);

  useLayoutEffect(() => {
    if (!root.current || !canvas.current) return undefined;
    setPointers(new Pointers(table, new Surface(root.current, canvas.current, table)));
    table.apply({ kind: 'reset' });
    return link.listen((change) => table.apply(change));
  }, [table]);

  useLayoutEffect(
    () => (active && pointers ? connect(table, pointers) : undefined),
    [pointers, active],
  );

  const hasHand = link.seat.value !== null && table.referee.hasHands.value;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: only keeps the browser's menu away
    <div class="tabletop" ref={root} onContextMenu={(event) => event.preventDefault()}>
      <div class="tabletop-layout">
        <div class={table.referee.strict.value ? 'tabletop-stage refereed' : 'tabletop-stage'}>
          <Outlines table={table} />
          <canvas ref={canvas} tabIndex={0} aria-label="The table. Press ? for its keys." />
          {pointers && <OverTable table={table} pointers={pointers} />}
          {children}
        </div>
        {pointers && hasHand && <Hand table={table} pointers={pointers} />}
      </div>
      <Carried table={table} />
      {pointers && <Popups table={table} pointers={pointers} />}
      <SelectionReport table={table} report={onSelection} />
    </div>
  );
}

export function View(props: TabletopProps) {
  return (
    <PictureScope active={props.active}>
      <Tabletop {...props} />
    </PictureScope>
  );
}
