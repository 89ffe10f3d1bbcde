/** Thumbnails to select. Only those in sight are in the page, so thousands are quick. */
import { Check, Globe } from 'lucide-preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { mediaSignal } from '../../ui/media';
import { centreOf, clamp, type Point } from '../../views/tabletop/geometry';
import { FaceImage } from '../../views/tabletop/ui/FaceImage';
import { dragSource } from './dragging';
import { kindName, thumbnailOf } from './finding';
import { indexesToDraw, type Rows, useRows } from './rows';
import { type Manner, NOTHING, type Selected, select } from './selecting';
import type { LibraryItem } from './shelf';

const CELL = { w: 136, h: 172 };
const SMALL_CELL = { w: 112, h: 152 };
const small = mediaSignal('(max-width: 700px)');

interface GridProps {
  items: readonly LibraryItem[];
  selected: Selected;
  onSelect(selected: Selected): void;
  /** A plain click or Enter, after the item has been selected. */
  onOpen?(item: LibraryItem): void;
  onMenu?(at: Point, ids: ReadonlySet<number>): void;
  onDelete?(): void;
  /** Whether my own items can be dragged to a folder. */
  draggable?: boolean;
}

function stepFor(key: string, { columns, page }: Rows): number | undefined {
  const leap = columns * Math.max(1, page - 1);
  const forwards = { ArrowRight: 1, ArrowDown: columns, PageDown: leap, End: Infinity };
  const backwards = { ArrowLeft: -1, ArrowUp: -columns, PageUp: -leap, Home: -Infinity };
  return ({ ...forwards, ...backwards } as Record<string, number>)[key];
}

function mannerOf(event: MouseEvent | KeyboardEvent, withControl: Manner): Manner {
  if (event.shiftKey) return 'range';
  return event.ctrlKey || event.metaKey ? withControl : 'only';
}

function Tile({ item }: { item: LibraryItem }) {
  return (
    <>
      <span class="item-tick">
        <Check size={14} strokeWidth={3} />
      </span>
      <span class="face-box">
        <FaceImage face={thumbnailOf(item)} />
      </span>
      <bdi class="item-name">{item.name}</bdi>
      <span class="hint item-kind">
        {item.public && <Globe size={12} />}
        {kindName(item)}
      </span>
    </>
  );
}

export function ItemGrid(props: GridProps) {
  const { items, selected, onSelect } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const cell = small.value ? SMALL_CELL : CELL;
  const rows = useRows(scroller, cell);
  const order = useMemo(() => items.map((item) => item.id), [items]);
  const cursor = order.indexOf(selected.cursor ?? 0);
  const cursorTile = () => document.getElementById(`${id}-${selected.cursor}`);
  const choose = (item: LibraryItem, manner: Manner) =>
    onSelect(select(selected, order, item.id, manner));

  useLayoutEffect(() => cursorTile()?.scrollIntoView({ block: 'nearest' }), [selected.cursor]);

  /** What a drag or a menu on this item is about. */
  function including(item: LibraryItem): ReadonlySet<number> {
    if (selected.ids.has(item.id)) return selected.ids;
    choose(item, 'only');
    return new Set([item.id]);
  }

  function open(item: LibraryItem) {
    choose(item, 'only');
    props.onOpen?.(item);
  }

  function onClick(event: MouseEvent, item: LibraryItem) {
    const ticked = (event.target as Element).closest('.item-tick');
    const manner = ticked && !event.shiftKey ? 'toggle' : mannerOf(event, 'toggle');
    if (manner === 'only') open(item);
    else choose(item, manner);
  }

  function commandFor(event: KeyboardEvent): (() => void) | undefined {
    const step = stepFor(event.key, rows);
    const from = cursor < 0 && Number.isFinite(step) ? -Infinity : cursor;
    const item = items[clamp(from + (step ?? 0), 0, items.length - 1)];
    if (!item) return undefined;
    if (step !== undefined) return () => choose(item, mannerOf(event, 'pass'));
    if (event.key === 'a' && (event.ctrlKey || event.metaKey)) {
      return () => onSelect({ ...selected, ids: new Set(order) });
    }
    const box = (cursorTile() ?? document.body).getBoundingClientRect();
    const menu = () => props.onMenu?.(centreOf(box), including(item));
    const commands: Record<string, (() => void) | undefined> = {
      ' ': () => choose(item, 'toggle'),
      Enter: () => open(item),
      Escape: selected.ids.size > 0 ? () => onSelect(NOTHING) : undefined,
      Delete: props.onDelete,
      ContextMenu: menu,
      F10: event.shiftKey ? menu : undefined,
      m: menu,
    };
    return commands[event.key];
  }

  function onKeyDown(event: KeyboardEvent) {
    const command = commandFor(event);
    if (command) event.preventDefault();
    command?.();
  }

  function tileProps(item: LibraryItem) {
    const ownIdsIn = (ids: ReadonlySet<number>) =>
      items.filter((other) => ids.has(other.id) && !other.public).map((other) => other.id);
    return {
      onClick: (event: MouseEvent) => onClick(event, item),
      onContextMenu(event: MouseEvent) {
        event.preventDefault();
        props.onMenu?.({ x: event.clientX, y: event.clientY }, including(item));
      },
      ...(props.draggable &&
        !item.public &&
        dragSource(() => ({ items: ownIdsIn(including(item)) }))),
    };
  }

  const { columns } = rows;
  return (
    <div
      ref={scroller}
      class="item-grid"
      role="listbox"
      aria-label="Items"
      aria-multiselectable
      aria-activedescendant={cursor < 0 ? undefined : `${id}-${selected.cursor}`}
      tabIndex={0}
      style={{ '--columns': columns, '--cell-h': `${cell.h}px` }}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: Math.ceil(items.length / columns) * cell.h }} />
      {indexesToDraw(rows, items.length, cursor).map((index) => {
        const item = items[index] as LibraryItem;
        return (
          // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active option
          <div
            key={item.id}
            id={`${id}-${item.id}`}
            class={index === cursor ? 'item-tile cursor' : 'item-tile'}
            role="option"
            title={item.name}
            aria-selected={selected.ids.has(item.id)}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            style={{ '--column': index % columns, '--row': Math.floor(index / columns) }}
            {...tileProps(item)}
          >
            <Tile item={item} />
          </div>
        );
      })}
    </div>
  );
}
