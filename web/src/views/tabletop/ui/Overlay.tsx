/** What passes over the table and is no part of it: boxes, sketches, rulers, pings and previews. */
import type { Ping, Ruler } from '../beacons';
import { LETTER_SHARE, LETTER_WEIGHT } from '../draw/inks';
import { type Box, distance, ORIGIN, type Point, sizeOf } from '../geometry';
import { type Cell, cellCorners, cellsBetween } from '../grid';
import { pathThrough } from '../ink';
import { countOf } from '../items';
import type { Table } from '../table';
import type { Sketch } from '../tools/tools';
import type { TableProps } from './part';
import './overlay.css';

function rectOf(box: Box) {
  const { w, h } = sizeOf(box);
  return { x: box.left, y: box.top, width: w, height: h };
}

function SketchShape({ sketch }: { sketch: Sketch }) {
  switch (sketch.kind) {
    case 'line':
      return (
        <path
          class="sketch-line"
          d={pathThrough(sketch.points)}
          stroke={sketch.colour}
          stroke-width={sketch.width}
        />
      );
    case 'patch':
      return (
        <rect class={sketch.cover ? 'fog-patch covers' : 'fog-patch'} {...rectOf(sketch.box)} />
      );
    case 'words': {
      const { at, text, colour, height } = sketch;
      const style = { font: `${LETTER_WEIGHT} ${height * LETTER_SHARE}px system-ui, sans-serif` };
      return (
        <text {...at} dy="0.35em" fill={colour} style={style}>
          {text}
        </text>
      );
    }
  }
}

function SnapPreview({ cell }: { cell: Cell }) {
  const points = cellCorners(cell.grid).map(({ x, y }) => `${x},${y}`);
  const transform = `translate(${cell.x} ${cell.y}) rotate(${cell.angle})`;
  return <polygon class="snap-preview" points={points.join(' ')} transform={transform} />;
}

/** The shapes, which are in table units. */
function Shapes({ table }: TableProps) {
  const box = table.selectionBox.value;
  const cell = table.carry.value?.cell;
  const sketches = table.tools.sketches.value;
  const rulers = [...table.beacons.rulers.value];
  if (!box && !cell && sketches.length + rulers.length === 0) return null;
  const { x, y } = table.viewport.toCanvas(ORIGIN);
  return (
    <svg aria-hidden="true">
      <g transform={`translate(${x} ${y}) scale(${table.viewport.zoom.value})`}>
        {sketches.map((sketch, index) => (
          <SketchShape key={index} sketch={sketch} />
        ))}
        {cell && <SnapPreview cell={cell} />}
        {box && <rect class="selection-box" {...rectOf(box)} />}
        {rulers.map(([socket, { from, to, by }]) => (
          <g key={socket} class="ruler" style={tint(table, by)}>
            <path class="ruler-edge" d={pathThrough([from, to])} />
            <path d={pathThrough([from, to])} />
            <path class="ruler-ends" d={pathThrough([from]) + pathThrough([to])} />
          </g>
        ))}
      </g>
    </svg>
  );
}

function tint(table: Table, by: number | undefined) {
  return { '--colour': table.member(by)?.colour ?? 'var(--gold)' };
}

function placed({ x, y }: Point) {
  return { left: `${x}px`, top: `${y}px` };
}

function RulerReading({ table, ruler: { from, to, by } }: TableProps & { ruler: Ruler }) {
  const cells = cellsBetween(table.scene.value, from, to);
  const length =
    cells === undefined ? countOf(Math.round(distance(from, to)), 'unit') : countOf(cells, 'cell');
  const nick = table.member(by)?.nick;
  return (
    <span
      class="ruler-reading"
      style={{ ...placed(table.viewport.toCanvas(to)), ...tint(table, by) }}
    >
      {nick && <bdi>{nick}: </bdi>}
      {length}
    </span>
  );
}

/** One that is out of view shows at the nearest edge. */
function PingRings({ table, ping }: TableProps & { ping: Ping }) {
  const { x, y } = table.viewport.toCanvas(ping);
  const inView = (at: number) => `clamp(0px, ${at}px, 100%)`;
  const nick = table.member(ping.by)?.nick;
  return (
    <span class="ping" style={{ left: inView(x), top: inView(y), ...tint(table, ping.by) }}>
      {nick && (
        <bdi>
          {nick}
          <span class="visually-hidden"> pinged the table</span>
        </bdi>
      )}
    </span>
  );
}

function Beacons({ table }: TableProps) {
  const { pings, rulers } = table.beacons;
  return (
    <>
      {[...rulers.value].map(([socket, ruler]) => (
        <RulerReading key={socket} table={table} ruler={ruler} />
      ))}
      <div aria-live="polite">
        {pings.value.map((ping) => (
          <PingRings key={ping.id} table={table} ping={ping} />
        ))}
      </div>
    </>
  );
}

/** The outline of the brush, nib or eraser. */
function ToolTip({ table: { tools, viewport } }: TableProps) {
  const tip = tools.strokes && tools.tip.value;
  if (!tip) return null;
  const width = tools.tool.value === 'text' ? 0 : tools.width * viewport.zoom.value;
  return <span class="tool-tip" style={{ ...placed(tip), width: `${width}px` }} />;
}

export function Overlay({ table }: TableProps) {
  return (
    <div class="table-overlay">
      <Shapes table={table} />
      <Beacons table={table} />
      <ToolTip table={table} />
    </div>
  );
}
