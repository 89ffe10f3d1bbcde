/** Stands for a random thing in a container, until I have placed it and said yes. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { distance, minus, type Point, plus, times, wholePoint } from '../../geometry';
import type { PartProps } from '../../ui/part';
import { deskOf, type Picking } from '../desk';
import { ARROW_STEPS } from '../FloatingWindow';

const CLICK_SLACK = 8;
/** About the height of the question's bubble, in pixels. */
const BUBBLE_ROOM = 150;

/** A click on the bare table, as opposed to a drag or a pinch, says where the mark should go. */
function useTableClicks({ pointers: { surface } }: PartProps, onClick: (at: Point) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let pressed: Point | null = null;
    const press = (event: PointerEvent) => {
      const plain = event.target === surface.canvas && event.isPrimary && event.button === 0;
      pressed = plain ? { x: event.x, y: event.y } : null;
    };
    const release = (event: PointerEvent) => {
      if (pressed && distance(pressed, event) < CLICK_SLACK) onClick(pressed);
      pressed = null;
    };
    surface.root.addEventListener('pointerdown', press, { signal });
    surface.root.addEventListener('pointerup', release, { signal });
    return () => listening.abort();
  }, []);
}

export function QuestionMark(props: PartProps & { picking: Picking }) {
  const { table, pointers, picking } = props;
  const { surface } = pointers;
  const { viewport } = table;
  const state = deskOf(table).picking;
  const mark = useRef<HTMLButtonElement>(null);
  const yes = useRef<HTMLButtonElement>(null);
  /** From the mark's middle to where it was grabbed, in pixels. */
  const grip = useRef<Point | null>(null);
  const pixel = viewport.toCanvas(picking.at);
  const container = table.scene.value.byKey.get(picking.container)?.item;

  function change(changes: Partial<Picking>) {
    if (state.value) state.value = { ...state.value, ...changes };
  }

  const tablePoint = (point: Point) => wholePoint(viewport.toTable(surface.fromWindow(point)));
  useTableClicks(props, (point) => change({ at: tablePoint(point), placed: true }));

  function finish() {
    state.value = null;
    surface.takeFocus();
  }

  function pick() {
    finish();
    void table.link.act({ verb: 'pick', items: [picking.container], ...picking.at });
  }

  useLayoutEffect(() => {
    if (!container) state.value = null;
    else (picking.placed ? yes : mark).current?.focus({ preventScroll: true });
  }, [picking.placed, picking.container, !container]);

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROW_STEPS[event.key];
    if (!step && event.key !== 'Escape') return;
    event.preventDefault();
    if (!step) return finish();
    const at = wholePoint(plus(picking.at, times(step, 1 / viewport.zoom.value)));
    change({ at });
    viewport.reveal(at);
  }

  const dragging = {
    onPointerDown(event: PointerEvent) {
      mark.current?.setPointerCapture(event.pointerId);
      grip.current = minus(surface.fromWindow(event), pixel);
      change({ placed: false });
    },
    onPointerMove(event: PointerEvent) {
      if (!grip.current || !surface.isOverCanvas(surface.fromWindow(event))) return;
      change({ at: tablePoint(minus(event, grip.current)) });
    },
    onLostPointerCapture() {
      grip.current = null;
      change({ placed: true });
    },
  };

  const above = pixel.y > viewport.size.value.h - BUBBLE_ROOM;
  return (
    <section
      class="picking"
      aria-label="Take at random"
      style={{ '--x': `${pixel.x}px`, '--y': `${pixel.y}px` }}
      onKeyDown={onKeyDown}
    >
      <button
        ref={mark}
        type="button"
        class="question-mark"
        aria-label="Question mark. Move it with the arrows, then press Enter"
        onClick={() => change({ placed: true })}
        {...dragging}
      >
        ?
      </button>
      <div class={above ? 'picking-bubble floating above' : 'picking-bubble floating'}>
        <p>
          {picking.placed
            ? `Take something at random from ${container?.name}, and show it here?`
            : 'Drag the question mark to its place, or click there.'}
        </p>
        <div class="row end">
          <button type="button" class="button quiet" onClick={finish}>
            Cancel
          </button>
          {picking.placed && (
            <button ref={yes} type="button" class="button primary" onClick={pick}>
              Take it
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
