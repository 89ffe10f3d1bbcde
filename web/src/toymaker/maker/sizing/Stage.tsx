/** The item, which stays still, and the grid that zooms against it. */
import { useId, useRef } from 'preact/hooks';
import { gridTile } from '../../../looks/LookPreview';
import { ARROWS } from '../../../ui/keys';
import { clamp, distance, type Point, plus, times } from '../../../views/tabletop/geometry';
import type { Face } from '../../../views/tabletop/items';
import { FaceImage } from '../../../views/tabletop/ui/FaceImage';
import type { BenchProps } from '../bench';
import { type Draft, withLook } from '../draft';
import { sharesOf } from '../pointing';
import { gridOf, pinNear, pinnedAt, pinPoint } from './ruling';
import { longerSide, sizeInWords, withLongerSide } from './sizes';

const KEY_GROWTH = 1.05;
const FINE_GROWTH = 1.002;
const LINE_PIXELS = 33;
/** The grid reaches this many of the item's lengths beyond it, which is past the stage's edge. */
const REACH = 4;
/** Beyond so many cells along the item, every tenth line is drawn, since all would be a blur. */
const MOST_CELLS = 120;
const GROWING: Record<string, number> = {
  '+': 1,
  '=': 1,
  ArrowUp: 1,
  '-': -1,
  _: -1,
  ArrowDown: -1,
};

function grown(draft: Draft, factor: number): Draft {
  return withLook(draft, withLongerSide(draft.look, longerSide(draft.look) * factor));
}

function withPin(draft: Draft, at: Point): Draft {
  return { ...draft, ruling: pinnedAt(draft.ruling, draft.look, at) };
}

function shifted(draft: Draft, by: Point): Draft {
  return withPin(draft, plus(pinPoint(draft.ruling, draft.look), by));
}

function GridLines({ draft: { look, ruling } }: { draft: Draft }) {
  const id = useId();
  const length = longerSide(look);
  const tens = Math.max(0, Math.ceil(Math.log10(length / ruling.size / MOST_CELLS)));
  const grid = gridOf({ ...ruling, size: ruling.size * 10 ** tens }, look);
  const tile = gridTile(grid);
  const pin = pinPoint(ruling, look);
  const line = length / (look.kind === 'board' ? 380 : 140);
  const [from, side] = [-REACH * length, 2 * REACH * length];
  return (
    <svg aria-hidden="true" viewBox={`${-look.w / 2} ${-look.h / 2} ${look.w} ${look.h}`}>
      <pattern
        id={id}
        patternUnits="userSpaceOnUse"
        x={grid.x}
        y={grid.y}
        width={tile.w}
        height={tile.h}
      >
        <path d={tile.path} stroke="#0007" stroke-width={2.2 * line} />
        <path d={tile.path} stroke="#fffd" stroke-width={line} />
      </pattern>
      <rect x={from} y={from} width={side} height={side} fill={`url(#${id})`} />
      {look.kind === 'board' && <circle cx={pin.x} cy={pin.y} r={length / 70} />}
    </svg>
  );
}

/** One pointer drags a board's grid, and two pinch any. */
function useGestures({ bench, draft }: BenchProps, item: { current: Element | null }) {
  const pointers = useRef(new Map<number, Point>()).current;
  const movable = draft.look.kind === 'board';

  function inUnits(event: MouseEvent): Point {
    const { x, y } = sharesOf(event, item.current);
    return { x: (x - 0.5) * draft.look.w, y: (y - 0.5) * draft.look.h };
  }

  function onPointerDown(event: PointerEvent) {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (!movable || pointers.size > 1) return;
    bench.change((now) => withPin(now, pinNear(now.ruling, now.look, inUnits(event))));
  }

  function onPointerMove({ pointerId, clientX: x, clientY: y }: PointerEvent) {
    const from = pointers.get(pointerId);
    if (!from) return;
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(pointerId, { x, y });
    if (other) {
      const closing = (distance(from, other) + 1) / (distance({ x, y }, other) + 1);
      bench.change((now) => grown(now, closing));
    } else if (movable) {
      const scale = draft.look.w / (item.current?.clientWidth ?? 1);
      bench.change((now) => shifted(now, times({ x: x - from.x, y: y - from.y }, scale)));
    }
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = (event.deltaY || event.deltaX) * (event.deltaMode === 0 ? 1 : LINE_PIXELS);
    const gearing = event.ctrlKey ? 300 : 1500;
    const amount = clamp(pixels, -120, 120) / (event.shiftKey ? 30_000 : gearing);
    bench.change((now) => grown(now, Math.exp(amount)));
  }

  function onKeyDown(event: KeyboardEvent) {
    const way = movable ? ARROWS[event.key] : undefined;
    const growing = GROWING[event.key];
    if (event.ctrlKey || event.metaKey || !(way || growing)) return;
    event.preventDefault();
    const step = event.altKey ? FINE_GROWTH : KEY_GROWTH;
    if (way) bench.change((now) => shifted(now, times(way, event.shiftKey ? 10 : 1)));
    else bench.change((now) => grown(now, step ** (growing ?? 0)));
  }

  const lift = ({ pointerId }: PointerEvent) => pointers.delete(pointerId);
  return {
    onPointerDown,
    onPointerMove,
    onWheel,
    onKeyDown,
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

export function Stage({ face, fixed, ...props }: BenchProps & { face: Face; fixed: boolean }) {
  const { look } = props.draft;
  const item = useRef<HTMLDivElement>(null);
  const gestures = useGestures(props, item);
  const sizing = {
    role: 'slider' as const,
    tabIndex: 0,
    'aria-label': 'Size against the grid',
    'aria-valuenow': Math.round(longerSide(look)),
    'aria-valuetext': sizeInWords(look).squares,
    ...gestures,
  };
  return (
    <div class="size-stage felt" data-kind={look.kind} {...(fixed ? {} : sizing)}>
      <div class="size-room">
        <div ref={item} class="fitted face-box" style={{ '--ratio': look.w / look.h }}>
          <FaceImage face={face} />
          <GridLines draft={props.draft} />
        </div>
      </div>
    </div>
  );
}
