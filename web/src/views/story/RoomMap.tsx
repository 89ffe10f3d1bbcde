import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Room } from './items';
import { type Cell, layOut } from './map-layout';
import type { Run } from './Prose';

const COLUMN = 100;
const ROW = 64;

interface RoomMapProps {
  rooms: ReadonlyMap<string, Room>;
  here: string;
  run: Run;
}

export function RoomMap({ rooms, here, run }: RoomMapProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { cells, ways } = useMemo(() => layOut(rooms, here), [rooms, here]);
  const xs = [...cells.values()].map(({ x }) => x);
  const ys = [...cells.values()].map(({ y }) => y);
  const [least, top] = [Math.min(...xs) - 0.6, Math.min(...ys) - 0.6];
  const at = ({ x, y }: Cell) => ({ left: (x - least) * COLUMN, top: (y - top) * ROW });
  const size = at({ x: Math.max(...xs) + 0.6, y: Math.max(...ys) + 0.6 });
  const centre = at(cells.get(here) ?? { x: 0, y: 0 });

  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo(centre.left - box.clientWidth / 2, centre.top - box.clientHeight / 2);
  }, [centre.left, centre.top]);

  return (
    <div ref={frame} class="story-map">
      <div style={{ width: size.left, height: size.top }}>
        <svg width={size.left} height={size.top} aria-hidden="true">
          {ways.map(({ from, to, kind }, index) => (
            <line
              key={index}
              class={kind}
              x1={at(from).left}
              y1={at(from).top}
              x2={at(to).left}
              y2={at(to).top}
            />
          ))}
        </svg>
        {[...cells].map(([key, cell]) => {
          const room = rooms.get(key);
          return (
            room && (
              <button
                key={key}
                type="button"
                class={room.region === rooms.get(here)?.region ? 'story-room' : 'story-room beyond'}
                style={at(cell)}
                aria-current={key === here ? 'location' : undefined}
                title={room.command}
                onClick={() => run(key === here ? 'look' : room.command)}
              >
                <span>{room.name}</span>
              </button>
            )
          );
        })}
      </div>
    </div>
  );
}
