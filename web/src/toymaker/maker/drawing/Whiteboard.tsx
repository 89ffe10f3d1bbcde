/** The surface that is drawn on, by mouse, pen, finger or keys. */
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ARROWS } from '../../../ui/keys';
import { clamp, type Point, type Size, wholePoint } from '../../../views/tabletop/geometry';
import { sharesOf } from '../pointing';
import {
  type Mark,
  mount,
  paintDab,
  paintMark,
  paintMarks,
  type Sketch,
  SPAN,
  type Stroke,
} from './sketch';

const KEY_STEP = 25;
/** The `button` of the other end of a pen. */
const PEN_ERASER = 5;

export interface Brush {
  kind: 'pen' | 'eraser' | 'fill';
  colour: string;
  width: number;
}

interface WhiteboardProps {
  sketch: Sketch;
  size: Size;
  brush: Brush;
  onMark(mark: Mark): void;
}

/** The marks so far on a canvas of their own, which is painted afresh only after an undo. */
function useLayer({ sketch: { marks }, size }: WhiteboardProps) {
  const layer = useMemo(() => ({ context: paintMarks(marks, size), marks }), [size.w, size.h]);
  const kept = layer.marks.every((mark, index) => marks[index] === mark);
  if (kept) for (const mark of marks.slice(layer.marks.length)) paintMark(layer.context, mark);
  else layer.context = paintMarks(marks, size);
  layer.marks = marks;
  return layer;
}

export function Whiteboard(props: WhiteboardProps) {
  const { sketch, size, brush, onMark } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const layer = useLayer(props);
  /** Only whatever began a stroke can go on with it, so a resting palm draws nothing. */
  const drawing = useRef<{ stroke: Stroke; by: number | 'keys' }>();
  const [cursor, setCursor] = useState<Point>({ x: SPAN / 2, y: SPAN / 2 });
  const show = () => mount(sketch, layer.context.canvas, canvas.current ?? undefined);
  useLayoutEffect(() => void show(), [sketch]);

  function extend(at: Point, pressure = 0.5) {
    const stroke = drawing.current?.stroke;
    if (!stroke) return;
    stroke.dabs.push({ ...at, width: Math.ceil(brush.width * (0.25 + 1.5 * pressure)) });
    paintDab(layer.context, stroke, stroke.dabs.length - 1);
  }

  function begin(by: number | 'keys', at: Point, { kind, colour } = brush, pressure?: number) {
    if (kind === 'fill') return onMark({ kind, colour, at });
    drawing.current = { stroke: { kind, colour, dabs: [] }, by };
    extend(at, pressure);
    show();
  }

  function end(by: number | 'keys') {
    if (drawing.current?.by !== by) return;
    const { stroke } = drawing.current;
    drawing.current = undefined;
    layer.marks = [...layer.marks, stroke];
    onMark(stroke);
  }

  function placeOf(event: PointerEvent): Point {
    const { x, y } = sharesOf(event, canvas.current);
    return wholePoint({ x: x * SPAN, y: y * SPAN });
  }

  const pressureOf = (event: PointerEvent) =>
    event.pointerType === 'pen' ? event.pressure : undefined;

  function onPointerDown(event: PointerEvent) {
    end('keys');
    const rubbing = event.button === PEN_ERASER;
    if (drawing.current || (event.button !== 0 && !rubbing)) return;
    canvas.current?.setPointerCapture(event.pointerId);
    const used: Brush = rubbing ? { ...brush, kind: 'eraser' } : brush;
    begin(event.pointerId, placeOf(event), used, pressureOf(event));
  }

  function onPointerMove(event: PointerEvent) {
    if (drawing.current?.by !== event.pointerId) return;
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves[0] ? moves : [event]) extend(placeOf(move), pressureOf(move));
    show();
  }

  function onKeyDown(event: KeyboardEvent) {
    const way = ARROWS[event.key];
    if (way) {
      const step = (from: number, by: number) => clamp(from + by * KEY_STEP, 0, SPAN);
      const at = { x: step(cursor.x, way.x), y: step(cursor.y, way.y) };
      setCursor(at);
      extend(at);
      show();
    } else if (event.key !== ' ') return;
    else if (drawing.current) end('keys');
    else begin('keys', cursor);
    event.preventDefault();
  }

  return (
    <div class="fitted whiteboard" style={{ '--ratio': size.w / size.h }}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="Whiteboard. The arrows move the pen, and Space lowers and lifts it."
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={(event) => end(event.pointerId)}
        onPointerCancel={(event) => end(event.pointerId)}
        onKeyDown={onKeyDown}
        onBlur={() => end('keys')}
      />
      <span
        class="key-cursor"
        style={{ left: `${(100 * cursor.x) / SPAN}%`, top: `${(100 * cursor.y) / SPAN}%` }}
      />
    </div>
  );
}
