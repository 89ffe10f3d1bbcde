/** Named thumbnails to click or drag. Only those in sight are in the page, so thousands are quick. */
import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Menu, type MenuEntry } from '../../../ui/Menu';
import { openOverlay } from '../../../ui/overlays';
import type { Brought } from '../carry';
import { centreOf, clamp, type Point } from '../geometry';
import { FaceImage } from '../ui/FaceImage';
import type { PartProps } from '../ui/part';
import { deskOf } from './desk';
import { isSheet } from './FloatingWindow';
import './thumbs.css';

export interface Thumb {
  name: string;
  /** How many alike it stands for. */
  many?: number;
  /** Whether it is worth seeing large. */
  enlarges: boolean;
  brought: Omit<Brought, 'menu'>;
  menu(): MenuEntry[];
}

interface GridProps<Entry> extends PartProps {
  label: string;
  entries: readonly Entry[];
  thumbOf(entry: Entry): Thumb;
  /** The grid goes back to its start when this changes. */
  query: string;
  /** What shows when there are no entries. */
  children: ComponentChildren;
}

/** Thumbnails fill lines of `lanes` each. In a sheet the lines are columns, else rows. */
interface Layout {
  sideways: boolean;
  lanes: number;
  firstLine: number;
  lines: number;
}

const CELL = { w: 70, h: 90 };
const SPARE_LINES = 1;

function measure(scroller: HTMLElement): Layout {
  const sideways = isSheet(scroller);
  const [across, along, scrolled] = sideways
    ? [scroller.clientHeight / CELL.h, scroller.clientWidth / CELL.w, scroller.scrollLeft / CELL.w]
    : [scroller.clientWidth / CELL.w, scroller.clientHeight / CELL.h, scroller.scrollTop / CELL.h];
  return {
    sideways,
    lanes: Math.max(1, Math.floor(across)),
    firstLine: Math.max(0, Math.floor(scrolled) - SPARE_LINES),
    lines: Math.ceil(along) + 1 + 2 * SPARE_LINES,
  };
}

function useLayout(scroller: RefObject<HTMLElement>): Layout {
  const [layout, setLayout] = useState({ sideways: false, lanes: 1, firstLine: 0, lines: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const update = () => setLayout(measure(element));
    const observer = new ResizeObserver(update);
    observer.observe(element);
    element.addEventListener('scroll', update);
    return () => observer.disconnect();
  }, []);
  return layout;
}

function stepFor(key: string, { sideways, lanes, lines }: Layout): number | undefined {
  const [right, down] = sideways ? [lanes, 1] : [1, lanes];
  const page = lanes * Math.max(1, lines - 2 - 2 * SPARE_LINES);
  const forwards: Record<string, number> = { ArrowRight: right, ArrowDown: down, PageDown: page };
  const backwards: Record<string, number> = { ArrowLeft: -right, ArrowUp: -down, PageUp: -page };
  return { ...forwards, ...backwards, Home: -Infinity, End: Infinity }[key];
}

function middleOf(element: Element | null): Point {
  return centreOf((element ?? document.body).getBoundingClientRect());
}

interface CellProps extends PartProps {
  thumb: Thumb;
  index: number;
  lanes: number;
  /** Whether it is the one that Tab stops at. */
  current: boolean;
  onFocus(): void;
}

function Cell({ table, pointers, thumb, index, lanes, current, onFocus }: CellProps) {
  const { name, many = 1, brought } = thumb;
  const button = useRef<HTMLButtonElement>(null);

  function inspect(on: boolean) {
    const left = middleOf(button.current).x > middleOf(pointers.surface.canvas).x;
    const face = { ...brought.face, name };
    deskOf(table).inspected.value = on && thumb.enlarges ? { face, left } : null;
  }

  function menu(at: Point) {
    inspect(true);
    openOverlay((close) => {
      const onClose = () => {
        inspect(false);
        close();
      };
      return <Menu at={at} label={name} entries={thumb.menu()} onClose={onClose} />;
    });
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey } = event;
    if (key !== 'm' && key !== 'ContextMenu' && !(key === 'F10' && shiftKey)) return;
    event.preventDefault();
    menu(middleOf(button.current));
  }

  return (
    <button
      ref={button}
      type="button"
      class="thumb"
      style={{ '--lane': index % lanes, '--line': Math.floor(index / lanes) }}
      tabIndex={current ? 0 : -1}
      title={name}
      aria-label={many > 1 ? `${name}, ${many} alike` : name}
      onPointerDown={(event) => pointers.press(event, { ...brought, menu })}
      onPointerEnter={(event) => event.pointerType === 'mouse' && inspect(true)}
      onPointerLeave={(event) => event.pointerType === 'mouse' && inspect(false)}
      // A pointer's click is a gesture; this one is the keyboard's.
      onClick={(event) => event.detail === 0 && brought.click()}
      onKeyDown={onKeyDown}
      onFocus={(event) => {
        onFocus();
        inspect(event.currentTarget.matches(':focus-visible'));
      }}
      onBlur={({ relatedTarget }) => (relatedTarget as Element)?.closest('.menu') || inspect(false)}
    >
      <span class="face-box">
        <FaceImage face={brought.face} />
      </span>
      {many > 1 && <b class="thumb-count">{many}</b>}
      <bdi class="thumb-name">{name}</bdi>
    </button>
  );
}

/** The indexes that are in the page: those in sight, and the one that may have the focus. */
function indexesOf({ lanes, firstLine, lines }: Layout, count: number, current: number): number[] {
  const inSight = Array.from({ length: lines * lanes }, (_, step) => firstLine * lanes + step);
  const wanted = [...new Set([current, ...inSight])].filter((index) => index < count);
  return wanted.sort((a, b) => a - b);
}

export function ThumbGrid<Entry>(props: GridProps<Entry>) {
  const { table, pointers, entries } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const layout = useLayout(scroller);
  const [wanted, setWanted] = useState(0);
  const current = clamp(wanted, 0, Math.max(entries.length - 1, 0));

  // The focus follows the arrows, and stays here when its thumbnail is taken away.
  const hadFocus = scroller.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const cell = scroller.current?.querySelector<HTMLElement>('[tabindex="0"]');
    if (hadFocus) (cell ?? scroller.current?.closest<HTMLElement>('.window'))?.focus();
  }, [current, entries.length]);

  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
    setWanted(0);
  }, [props.query]);

  useLayoutEffect(
    () => () => {
      deskOf(table).inspected.value = null;
    },
    [entries.length],
  );

  function onKeyDown(event: KeyboardEvent) {
    const step = stepFor(event.key, layout);
    if (step === undefined) return;
    event.preventDefault();
    setWanted(clamp(current + step, 0, entries.length - 1));
  }

  const lines = Math.ceil(entries.length / layout.lanes);
  const sizes = { '--cell-w': `${CELL.w}px`, '--cell-h': `${CELL.h}px` };
  return (
    <div ref={scroller} class="thumbs">
      {entries.length === 0 && <p class="hint thumbs-empty">{props.children}</p>}
      <div
        role="toolbar"
        aria-label={props.label}
        style={{ ...sizes, '--lanes': layout.lanes, '--lines': lines }}
        onKeyDown={onKeyDown}
      >
        {indexesOf(layout, entries.length, current).map((index) => (
          <Cell
            key={index}
            table={table}
            pointers={pointers}
            thumb={props.thumbOf(entries[index] as Entry)}
            index={index}
            lanes={layout.lanes}
            current={index === current}
            onFocus={() => setWanted(index)}
          />
        ))}
      </div>
    </div>
  );
}
