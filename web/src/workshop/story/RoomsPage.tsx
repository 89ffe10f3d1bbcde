/** The story's map, a region at a time. A room leads to its source. */
import { useMemo, useState } from 'preact/hooks';
import type { Cell, Way } from '../../views/story/map-layout';
import type { PageProps } from '../editors';
import { type Outline, type OutlineRoom, showSource, useOutline } from './outline';
import { layOutRegion } from './room-layout';
import { Sheet } from './Sheet';

const PITCH = { x: 156, y: 88 };

function centreOf({ x, y }: Cell): Cell {
  return { x: (x + 0.5) * PITCH.x, y: (y + 0.5) * PITCH.y };
}

/** An arrowhead in the middle marks a way that has none back. */
function Passage({ way, isOneWay }: { way: Way; isOneWay: boolean }) {
  const from = centreOf(way.from);
  const to = centreOf(way.to);
  const points = `${from.x},${from.y} ${(from.x + to.x) / 2},${(from.y + to.y) / 2} ${to.x},${to.y}`;
  return (
    <polyline
      class={way.kind}
      points={points}
      marker-mid={isOneWay ? 'url(#one-way)' : undefined}
    />
  );
}

function nameOfWay(from: Cell, to: Cell): string {
  return `${from.x},${from.y} ${to.x},${to.y}`;
}

interface MapProps {
  outline: Outline;
  region: string | undefined;
  onRoom(room: OutlineRoom): void;
}

function RegionMap({ outline, region, onRoom }: MapProps) {
  const { cells, ways } = useMemo(() => layOutRegion(outline.rooms, region), [outline, region]);
  const placed = outline.rooms.flatMap((room) => {
    const cell = cells.get(room.id);
    return cell ? [{ room, cell }] : [];
  });
  const width = (Math.max(0, ...placed.map(({ cell }) => cell.x)) + 1) * PITCH.x;
  const height = (Math.max(0, ...placed.map(({ cell }) => cell.y)) + 1) * PITCH.y;
  const drawn = new Set(ways.map(({ from, to }) => nameOfWay(from, to)));
  return (
    <div class="outline-drawing" style={{ width, height }}>
      <svg width={width} height={height} aria-hidden="true">
        <marker id="one-way" orient="auto" refX="4" refY="3" markerWidth="7" markerHeight="6">
          <path d="M0 0 7 3 0 6z" />
        </marker>
        {ways.map((way, index) => (
          <Passage key={index} way={way} isOneWay={!drawn.has(nameOfWay(way.to, way.from))} />
        ))}
      </svg>
      {placed.map(({ room, cell }) => (
        <button
          key={room.id}
          type="button"
          class={room.region === region ? 'outline-room' : 'outline-room beyond'}
          style={{ left: centreOf(cell).x, top: centreOf(cell).y }}
          title={room.exits.map(({ direction, to }) => `${direction}: ${to}`).join('\n')}
          onClick={() => onRoom(room)}
        >
          <bdi>{room.name}</bdi>
          {room.id === outline.start && <span class="hint">Start</span>}
          {room.region !== region && <span class="hint">to {room.region ?? 'no region'}</span>}
        </button>
      ))}
    </div>
  );
}

export function RoomsPage({ draft }: PageProps) {
  const { outline, problem } = useOutline(draft);
  const [chosen, setChosen] = useState<string>();
  const regions = [...new Set(outline?.rooms.map(({ region }) => region ?? ''))];
  const first = outline?.rooms.find(({ id }) => id === outline.start)?.region;
  const region = (chosen !== undefined && regions.includes(chosen) ? chosen : first) || undefined;
  const onRoom = (room: OutlineRoom) =>
    room.region === region ? showSource(draft, room.place) : setChosen(room.region ?? '');
  const chooser = regions.length > 1 && (
    <select
      class="field"
      aria-label="Region"
      value={region ?? ''}
      onChange={(event) => setChosen(event.currentTarget.value)}
    >
      {regions.map((name) => (
        <option key={name} value={name}>
          {name || 'No region'}
        </option>
      ))}
    </select>
  );
  return (
    <Sheet title="Map of rooms" tools={chooser} problem={problem}>
      {outline && <RegionMap outline={outline} region={region} onRoom={onRoom} />}
    </Sheet>
  );
}
