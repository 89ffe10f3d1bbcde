/** The tool in my hand, how it is set, and the marks that it is making ahead of the server. */
import { signal } from '@preact/signals';
import { STANDARD_COLOURS, standardColour } from '../../../../art/colours';
import type { FogDraft } from '../fog';
import type { Box, Point } from '../geometry';

/** The first two pick things up. The others make a stroke wherever the pointer goes. */
export type Tool = 'pieces' | 'boards' | 'fog' | 'pen' | 'text' | 'eraser' | 'ruler';

/** A line, a patch or some words, shown over the table until the server has the real thing. */
export type Sketch =
  | { kind: 'line'; points: readonly Point[]; colour: string; width: number }
  | { kind: 'patch'; box: Box; cover: boolean }
  | { kind: 'words'; at: Point; text: string; colour: string; height: number };

export const INKS = STANDARD_COLOURS;

/** In table units, for each step of a tool's size. */
const WIDTHS: Partial<Record<Tool, number[]>> = {
  fog: [20, 40, 70, 120, 200, 320, 500],
  pen: [2, 3, 5, 8, 12, 20, 32],
  text: [16, 22, 32, 44, 60, 90, 140],
  eraser: [8, 14, 24, 40, 60, 90, 140],
};
const USUAL_SIZE = 2;
export const LARGEST_SIZE = 6;

export class Tools {
  readonly tool = signal<Tool>('pieces');
  /** Orange shows on every surface. */
  readonly ink = signal(standardColour('orange').fill);
  /** Whether the fog tool covers or uncovers, and whether by a patch or the brush. */
  readonly covers = signal(true);
  readonly patches = signal(false);
  /** Where the mouse, or the keyboard's stand-in for it, holds the tool. */
  readonly tip = signal<Point | null>(null);
  /** Where words are being typed: the middle of their left edge. */
  readonly typingAt = signal<Point | null>(null);

  readonly sketches = signal<readonly Sketch[]>([]);
  readonly fogDrafts = signal<readonly FogDraft[]>([]);
  /** The keys of ink that the eraser has touched. */
  readonly erased = signal<ReadonlySet<string>>(new Set());

  private readonly sizes = signal<Partial<Record<Tool, number>>>({});

  get strokes(): boolean {
    return this.tool.value !== 'pieces' && this.tool.value !== 'boards';
  }

  /** From 0 to `LARGEST_SIZE`. Each tool remembers its own. */
  get size(): number {
    return this.sizes.value[this.tool.value] ?? USUAL_SIZE;
  }

  set size(size: number) {
    if (size < 0 || size > LARGEST_SIZE) return;
    this.sizes.value = { ...this.sizes.value, [this.tool.value]: size };
  }

  /** Across the brush, the nib or the eraser, or the height of letters; 0 if there is no such. */
  get width(): number {
    if (this.tool.value === 'fog' && this.patches.value) return 0;
    return WIDTHS[this.tool.value]?.[this.size] ?? 0;
  }
}
