/** The painter's state: its tool and paint, its cursor, and the stroke that is being made. */
import { computed, signal } from '@preact/signals';
import { toast } from '../../../ui/toast';
import type { Square, Team } from '../../../views/tactics/items';
import type { JsonObject } from '../files/values';
import type { Sheet } from '../forms/context';
import type { MapBoard } from './board';
import type { Piece } from './layout';
import { type Dab, paint } from './painting';
import { box, line, type Mirror, pileAt, region, strokeDabs } from './tools';

export type Tool = 'brush' | 'erase' | 'fill' | 'rectangle' | 'pick' | 'pan';

interface Stroke {
  tool: Tool;
  from: Square;
  to: Square;
  trail: Square[];
}

export class Easel {
  readonly tool = signal<Tool>('brush');
  readonly type = signal<string | undefined>(undefined);
  readonly team = signal<Team>(1);
  readonly mirror = signal<Mirror>('none');
  readonly cursor = signal<Square | null>(null);
  readonly stroke = signal<Stroke | null>(null);
  readonly open;

  /** What the stroke would do if it ended now. */
  readonly dabs = computed((): Dab[] => {
    const stroke = this.stroke.value;
    const piece = stroke?.tool === 'erase' ? null : this.piece();
    if (!stroke || piece === undefined) return [];
    const { layout, kit } = this.open.value.board;
    return strokeDabs(layout, kit, this.reach(stroke), piece, this.mirror.value);
  });

  constructor(sheet: Sheet, board: MapBoard) {
    this.open = signal({ sheet, board });
  }

  /** Terrain belongs to nobody. */
  piece(): Piece | undefined {
    const type = this.type.value;
    const { kit } = this.open.value.board;
    return type === undefined ? type : { type, team: kit.isTerrain(type) ? 0 : this.team.value };
  }

  choose(type: string): void {
    this.type.value = type;
    if (!['brush', 'fill', 'rectangle'].includes(this.tool.value)) this.tool.value = 'brush';
  }

  begin(at: Square, tool = this.tool.value): void {
    this.cursor.value = at;
    if (tool === 'pick') this.pick(at);
    else if (tool !== 'pan') this.stroke.value = { tool, from: at, to: at, trail: [at] };
  }

  moveTo(at: Square): void {
    const stroke = this.stroke.value;
    this.cursor.value = at;
    if (!stroke || stroke.to === at) return;
    const passed = line(this.open.value.board.layout, stroke.to, at);
    this.stroke.value = { ...stroke, to: at, trail: [...new Set([...stroke.trail, ...passed])] };
  }

  cancel(): void {
    this.stroke.value = null;
  }

  end(): void {
    const dabs = this.dabs.value;
    this.cancel();
    if (dabs.length > 0) this.apply(dabs);
  }

  apply(dabs: Dab[]): void {
    this.change((root) => paint(root, this.open.value.board.rules, dabs));
  }

  /** `alter` returns the ids that are named and no longer there. */
  change(alter: (root: JsonObject) => number[]): void {
    this.open.value.sheet.history.edit((root) => {
      const [lost] = alter(root);
      if (lost) toast(`This map names entity #${lost}, which is now gone. Check its triggers.`);
    });
  }

  private pick(at: Square): void {
    const { board, sheet } = this.open.value;
    const top = pileAt(board.layout, board.kit, at).find(({ type }) => sheet.cast.typeOf(type));
    if (!top) return;
    this.choose(sheet.cast.typeOf(top.type)?.name ?? top.type);
    if (!board.kit.isTerrain(top.type)) this.team.value = top.team;
  }

  private reach({ tool, from, to, trail }: Stroke): Square[] {
    const { layout, kit } = this.open.value.board;
    if (tool === 'fill') return region(layout, kit, to);
    return tool === 'rectangle' ? box(layout, from, to) : trail;
  }
}
