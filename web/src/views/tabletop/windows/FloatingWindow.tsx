/** A window over the table. On a narrow screen it is a sheet, and only the front one shows. */
import { GripHorizontal, X } from 'lucide-preact';
import type { ComponentChildren, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { minus, type Point, type Size } from '../geometry';
import * as frames from './frames';
import './window.css';

interface WindowProps {
  /** What its place is remembered under. Windows of one sort may share a name. */
  name: string;
  title: string;
  /** For screen readers, if the title is not enough. */
  label?: string;
  /** In pixels, until somebody resizes it. `sheet` is its height on a narrow screen. */
  size: Size & { sheet?: number };
  /** Where it first opens. */
  side?: 'left' | 'right';
  /** For a window that I did not ask for, which must leave the focus where it is. */
  unasked?: boolean;
  /** Makes it a place to drop pieces, known by this name. */
  zone?: string;
  /** Whether a drop now would land in it. */
  receiving?: boolean;
  /** Buttons for the title bar. */
  tools?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

type Change = (frame: frames.Frame, by: Point, room: Size) => frames.Frame;
type WindowRef = RefObject<HTMLElement>;

export const ARROW_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -24, y: 0 },
  ArrowRight: { x: 24, y: 0 },
  ArrowUp: { x: 0, y: -24 },
  ArrowDown: { x: 0, y: 24 },
};

function stageOf(element: HTMLElement): HTMLElement {
  return element.closest<HTMLElement>('.tabletop-stage') ?? document.body;
}

function roomOf(element: HTMLElement): Size {
  const { clientWidth, clientHeight } = stageOf(element);
  return { w: clientWidth, h: clientHeight };
}

/** Whether the table around an element is so narrow that its windows are sheets. */
export function isSheet(element: HTMLElement): boolean {
  return getComputedStyle(element).getPropertyValue('--is-sheet') !== '';
}

function openingFrame(element: HTMLElement, { name, size, side }: WindowProps): frames.Frame {
  const room = roomOf(element);
  const others = [...stageOf(element).querySelectorAll<HTMLElement>('.window')]
    .filter((other) => other !== element)
    .map((at) => ({ x: at.offsetLeft, y: at.offsetTop, w: at.offsetWidth, h: at.offsetHeight }));
  const wanted = frames.recallFrame(name) ?? frames.firstFrame(size, side ?? 'right', room);
  return isSheet(element) ? wanted : frames.clearOf(wanted, others, room);
}

/** The window's frame, and the handlers of a handle that changes it by a drag or the arrows. */
function useFrame(ref: WindowRef, props: WindowProps) {
  const [frame, setFrame] = useState<frames.Frame>();
  const drag = useRef<{ from: Point; frame: frames.Frame } | null>(null);
  useLayoutEffect(() => setFrame(ref.current ? openingFrame(ref.current, props) : undefined), []);

  function apply(change: Change, start: frames.Frame | undefined, by: Point) {
    if (!ref.current || !start) return;
    const room = roomOf(ref.current);
    const next = isSheet(ref.current)
      ? frames.pulled(start, by, room)
      : change(frames.keptInside(start, room), by, room);
    setFrame(next);
    frames.rememberFrame(props.name, next);
  }

  const handle = (change: Change) => ({
    onPointerDown(event: PointerEvent) {
      if (!frame || event.button !== 0 || (event.target as Element).closest('.button')) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      drag.current = { from: { x: event.x, y: event.y }, frame };
    },
    onPointerMove(event: PointerEvent) {
      if (drag.current) apply(change, drag.current.frame, minus(event, drag.current.from));
    },
    onLostPointerCapture() {
      drag.current = null;
    },
    onKeyDown(event: KeyboardEvent) {
      const step = ARROW_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      apply(change, frame, step);
    },
  });
  return { frame, handle };
}

/** Takes the focus on opening, and gives it back on closing. */
function useFocusLoan(ref: WindowRef, unasked: boolean | undefined): void {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const lender = document.activeElement as HTMLElement | null;
    const canvas = stageOf(element).querySelector('canvas');
    const first = element.querySelector<HTMLElement>('[data-first-focus]');
    // A field that took the focus would bring up a touch screen's keyboard over the window.
    const wanted = matchMedia('(pointer: coarse)').matches ? null : first;
    if (!unasked) (wanted ?? element).focus({ preventScroll: true });
    return () => {
      if (!element.contains(document.activeElement)) return;
      const usable = lender?.isConnected && lender !== document.body;
      (usable ? lender : canvas)?.focus({ preventScroll: true });
    };
  }, []);
}

/** The window's depth, and whether another of its table is in front of it. */
function useStacking(ref: WindowRef, id: string) {
  useLayoutEffect(() => {
    frames.bringToFront(id);
    return () => frames.leaveStack(id);
  }, []);
  const stack = frames.stacking.value;
  const depth = stack.indexOf(id);
  const stage = ref.current && stageOf(ref.current);
  const nearer = depth < 0 ? [] : stack.slice(depth + 1);
  return { depth, behind: nearer.some((other) => stage?.contains(document.getElementById(other))) };
}

/** Brings forward the window that holds this element, as when it is asked for a second time. */
export function showWindow(element: Element | null | undefined): void {
  const found = element?.closest<HTMLElement>('.window');
  if (!found) return;
  frames.bringToFront(found.id);
  requestAnimationFrame(() => found.focus({ preventScroll: true }));
}

let lastId = 0;

export function FloatingWindow(props: WindowProps) {
  const { title, onClose } = props;
  const ref = useRef<HTMLElement>(null);
  const [id] = useState(() => `window-${++lastId}`);
  const hintId = useId();
  const { frame, handle } = useFrame(ref, props);
  const { depth, behind } = useStacking(ref, id);
  useFocusLoan(ref, props.unasked);

  // The selection's toolbar keeps above the sheet.
  useLayoutEffect(() => {
    if (!ref.current || !frame || behind) return;
    stageOf(ref.current).style.setProperty('--sheet-height', `${frame.sheet}px`);
  }, [frame, behind]);

  function onKeyDown(event: KeyboardEvent) {
    const dragging = ref.current?.closest('[data-gesture="carrying"]');
    if (event.key !== 'Escape' || event.defaultPrevented || dragging) return;
    event.preventDefault();
    onClose();
  }

  const lengths = Object.entries(frame ?? {}).map(([key, length]) => [`--${key}`, `${length}px`]);
  return (
    <section
      ref={ref}
      id={id}
      class={['window', behind && 'behind', props.receiving && 'receiving']
        .filter(Boolean)
        .join(' ')}
      aria-label={props.label ?? title}
      tabIndex={-1}
      data-window={props.zone ?? ''}
      style={{ ...Object.fromEntries(lengths), '--depth': depth }}
      onPointerDownCapture={() => frames.bringToFront(id)}
      onFocusIn={() => frames.bringToFront(id)}
      onKeyDown={onKeyDown}
    >
      <header class="window-bar" {...handle(frames.moved)}>
        <button type="button" class="window-move" aria-label="Move" aria-describedby={hintId}>
          <GripHorizontal size={16} />
        </button>
        <h2 class="grow clipped" dir="auto">
          {title}
        </h2>
        {props.tools}
        <IconButton icon={X} label={`Close ${props.label ?? title}`} onClick={onClose} />
      </header>
      <div class="window-body">{props.children}</div>
      <button
        type="button"
        class="window-resize"
        aria-label="Resize"
        aria-describedby={hintId}
        {...handle(frames.resized)}
      />
      <span id={hintId} hidden>
        Drag, or use the arrow keys
      </span>
    </section>
  );
}
