/** What each tool does between a press and its release. Points are in table units. */
import type { Signal } from '@preact/signals';
import type { Action } from '../../../protocol';
import { brushed, CELL, type FogDraft, NO_FOG } from '../fog';
import {
  type Box,
  between,
  boxBetween,
  centreOf,
  distance,
  grown,
  overlap,
  type Point,
  sizeOf,
  toLocal,
  wholePoint,
} from '../geometry';
import { cellAt } from '../grid';
import { flattened, isInked, lineLook, simplified } from '../ink';
import type { Sprite } from '../scene';
import type { Table } from '../table';
import type { Sketch } from './tools';

export interface Stroke {
  /** Called first with the point of the press. */
  extend(to: Point): void;
  finish(): void;
  cancel(): void;
}

/** A line keeps its shape to within this many pixels. */
const LINE_TOLERANCE = 0.7;
const UNCOVERING = '#ffffff55';

/** One entry of a list, which is replaced as a stroke grows. */
class Draft<T> {
  private entry: T | undefined;

  constructor(private readonly list: Signal<readonly T[]>) {}

  show(entry?: T): void {
    const others = this.list.value.filter((other) => other !== this.entry);
    this.entry = entry;
    this.list.value = entry ? [...others, entry] : others;
  }

  /** Stays on show until the server has answered. */
  async send({ link }: Table, action: Action): Promise<void> {
    await link.act(action);
    this.show();
  }
}

function penStroke(table: Table): Stroke {
  const { tools, viewport } = table;
  const [colour, width] = [tools.ink.value, tools.width];
  const draft = new Draft(tools.sketches);
  const points: Point[] = [];
  return {
    extend(to) {
      points.push(to);
      draft.show({ kind: 'line', points, colour, width });
    },
    finish() {
      const line = simplified(points, LINE_TOLERANCE / viewport.zoom.value);
      void draft.send(table, { verb: 'add', ...lineLook(line, colour, width) });
    },
    cancel: () => draft.show(),
  };
}

export function writeWords(table: Table, words: Extract<Sketch, { kind: 'words' }>, w: number) {
  const { at, text, colour, height } = words;
  const look = { kind: 'ink', name: 'some writing', w, h: height, ink: colour, text };
  const draft = new Draft(table.tools.sketches);
  draft.show(words);
  void draft.send(table, { verb: 'add', look, ...wholePoint({ x: at.x + w / 2, y: at.y }) });
}

function textStroke({ tools }: Table, from: Point): Stroke {
  return {
    extend() {},
    finish() {
      tools.typingAt.value = from;
    },
    cancel() {},
  };
}

function isRubbed(sprite: Sprite, from: Point, to: Point, radius: number): boolean {
  const { item, bounds } = sprite;
  if (item.kind !== 'ink' || item.locked) return false;
  if (!overlap(bounds, grown(boxBetween(from, to), radius))) return false;
  const steps = Math.ceil(distance(from, to) / radius) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps)).some(
    (point) => isInked(item, toLocal(sprite, point), radius),
  );
}

function eraserStroke(table: Table, from: Point): Stroke {
  const { erased, width } = table.tools;
  const touched = new Set<string>();
  let last = from;
  const restore = () => {
    erased.value = new Set([...erased.value].filter((key) => !touched.has(key)));
  };
  return {
    extend(to) {
      const { sprites } = table.scene.value;
      const rubbed = sprites.filter(
        (sprite) => !erased.value.has(sprite.key) && isRubbed(sprite, last, to, width / 2),
      );
      last = to;
      for (const { key } of rubbed) touched.add(key);
      if (rubbed.length > 0) erased.value = new Set([...erased.value, ...touched]);
    },
    async finish() {
      const items = table.available(touched).map(({ key }) => key);
      if (items.length > 0) await table.link.act({ verb: 'delete', items });
      restore();
    },
    cancel: restore,
  };
}

function brushStroke(table: Table, from: Point): Stroke {
  const { tools } = table;
  const [cover, width] = [tools.covers.value, tools.width];
  // A player who could lift the fog locally could look beneath it, and then cancel.
  const blind = !cover && !table.mastering.value;
  const sketch = new Draft(tools.sketches);
  const fog = new Draft<FogDraft>(tools.fogDrafts);
  const points: Point[] = [];
  let cells = NO_FOG;
  return {
    extend(to) {
      cells = brushed(cells, points.at(-1) ?? from, to, width / 2);
      points.push(to);
      if (blind) sketch.show({ kind: 'line', points, colour: UNCOVERING, width });
      else fog.show({ cover, cells });
    },
    finish() {
      const line = flattened(simplified(points, CELL / 8));
      const action = { verb: 'fog', cover, points: line, radius: width / 2 };
      void (blind ? sketch : fog).send(table, action);
    },
    cancel: () => (blind ? sketch : fog).show(),
  };
}

/** The fog's cells that a box touches. */
function wholeCells({ left, top, right, bottom }: Box): Box {
  const start = (edge: number) => Math.floor(edge / CELL) * CELL;
  return {
    left: start(left),
    top: start(top),
    right: start(right) + CELL,
    bottom: start(bottom) + CELL,
  };
}

function patchStroke(table: Table, from: Point): Stroke {
  const cover = table.tools.covers.value;
  const draft = new Draft(table.tools.sketches);
  let box = boxBetween(from, from);
  return {
    extend(to) {
      box = wholeCells(boxBetween(from, to));
      draft.show({ kind: 'patch', box, cover });
    },
    finish: () => void draft.send(table, { verb: 'fog', cover, ...centreOf(box), ...sizeOf(box) }),
    cancel: () => draft.show(),
  };
}

/** The ruler stays where it was let go, until the next stroke or until it is put down. */
function rulerStroke({ beacons, scene }: Table, from: Point): Stroke {
  const end = (point: Point) => wholePoint(cellAt(scene.value, point) ?? point);
  return {
    extend: (to) => beacons.measure({ from: end(from), to: end(to) }),
    finish() {},
    cancel: () => beacons.measure(null),
  };
}

/** Undefined when the tool in hand is not one that makes strokes. */
export function beginStroke(table: Table, from: Point): Stroke | undefined {
  const { tool, patches } = table.tools;
  const begin = {
    pieces: undefined,
    boards: undefined,
    fog: patches.value ? patchStroke : brushStroke,
    pen: penStroke,
    text: textStroke,
    eraser: eraserStroke,
    ruler: rulerStroke,
  }[tool.value];
  const stroke = begin?.(table, from);
  stroke?.extend(from);
  return stroke;
}
