/** One open table: the server's view, and beside it everything that only this browser knows. */
import { batch, computed, signal } from '@preact/signals';
import type { Member } from '../../protocol';
import type { TableChange, TableLink } from '../view';
import { Beacons } from './beacons';
import { type Carry, carriedTo, movingSprites } from './carry';
import { isFoggy, NO_FOG, withDraft } from './fog';
import { type Box, freeSpot, type Point, type Size } from './geometry';
import { isCovered, type Reach } from './hits';
import { Others } from './others';
import {
  backToFront,
  buildScene,
  depthOf,
  itemOf,
  keysOf,
  type Scene,
  type Sprite,
  updatedScene,
} from './scene';
import { Referee } from './scripted/referee';
import { type Tool, Tools } from './tools/tools';
import { Viewport } from './viewport';

export type Popup =
  /** `at` is in the window's pixels. `spot` is the point of the table, and `group` a submenu. */
  | { kind: 'menu'; at: Point; spot?: Point; group?: string }
  | { kind: 'label' | 'count'; items: string[] }
  | { kind: 'put'; items: string[] }
  | { kind: 'deal'; deck: string }
  | { kind: 'keys' };

/** A free turn in progress. The sprites keep the angles that they began with. */
export interface Turning {
  sprites: readonly Sprite[];
  followers: readonly Sprite[];
  by: number;
  through: 'handle' | 'slider' | 'server';
}

export class Table {
  readonly viewport = new Viewport();
  readonly others = new Others();
  readonly tools = new Tools();
  readonly beacons = new Beacons(this);
  readonly referee: Referee = new Referee(this);
  readonly scene = signal<Scene>(buildScene(new Map()));

  /** Keys on the table or keys in my hand, never both. */
  readonly selection = signal<ReadonlySet<string>>(new Set());
  readonly hovered = signal<string | null>(null);
  /** The piece shown large because of a long press or the keyboard, whatever is hovered. */
  readonly enlarged = signal<string | null>(null);
  readonly selectionBox = signal<Box | null>(null);
  readonly carry = signal<Carry | null>(null);
  /** Drops that the server has yet to answer, oldest first. */
  readonly landings = signal<readonly Carry[]>([]);
  readonly turning = signal<Turning | null>(null);
  readonly popup = signal<Popup | null>(null);
  readonly playsDown = signal(false);
  /** The key of the calculator whose keypad is open. */
  readonly calculator = signal<string | null>(null);
  /** The point of the table that the mouse is over. */
  pointer: Point | null = null;

  /** Unlike the scene, this changes only when the settings do. */
  readonly settings = computed(() => this.scene.value.settings);

  /** Whether my seat is a game master's. */
  readonly mastering = computed(() => {
    const seat = this.link.seat.value;
    return seat !== null && (this.scene.value.settings.masters?.includes(seat) ?? false);
  });

  /** Whether I am looking at a scene that the players are not in. */
  readonly visiting = computed(() => {
    const { scene = 0, shown = 0 } = this.scene.value.settings;
    return scene !== shown;
  });

  /** Where there is a game master, the fog is theirs alone. */
  readonly mayFog = computed(
    () => this.mastering.value || (this.handling && !this.scene.value.settings.masters?.length),
  );

  /** With the strokes that the server has yet to answer. */
  readonly fog = computed(() => this.tools.fogDrafts.value.reduce(withDraft, this.scene.value.fog));

  readonly carries = computed(() => {
    const carry = this.carry.value;
    return carry ? [...this.landings.value, carry] : this.landings.value;
  });

  readonly carriedKeys = computed(() => {
    const carry = this.carry.value;
    return new Set(carry ? keysOf(movingSprites(carry)) : []);
  });

  /** Where I have put pieces, ahead of the server. */
  readonly displaced = computed(() => {
    const places = new Map<string, Point>();
    for (const carry of this.carries.value) {
      for (const sprite of movingSprites(carry)) places.set(sprite.key, carriedTo(carry, sprite));
    }
    return places;
  });

  constructor(readonly link: TableLink) {}

  get playing(): boolean {
    return this.link.seat.value !== null && !this.link.replaying.value;
  }

  /** Whether I may do as I like with the pieces, with no script as referee. */
  get handling(): boolean {
    return this.playing && !this.referee.strict.value;
  }

  member(id: number | undefined): Member | undefined {
    return this.link.members.value.find((member) => member.id === id);
  }

  apply(change: TableChange): void {
    batch(() => {
      switch (change.kind) {
        case 'reset':
          this.follow(buildScene(this.link.items));
          return this.others.reset(this.link.holds.values(), this.scene.value);
        case 'update': {
          const { update, previous } = change;
          const { scene, link } = this;
          return this.follow(updatedScene(scene.value, link.items, update.set ?? {}, previous));
        }
        case 'pointer':
          return this.others.point(change.from, change.by, change);
        case 'held':
          return this.others.hold(change, this.scene.value);
        case 'signal':
          return this.beacons.receive(change.from, change.by, change.signal);
      }
    });
  }

  /** What a pointer can pick up. With `otherLayer`, boards in place of pieces or the reverse. */
  reach(otherLayer = false): Reach {
    const boards = (this.tools.tool.value === 'boards') !== otherLayer;
    return { boards, fog: this.mastering.value ? NO_FOG : this.fog.value };
  }

  /** Whether pointing here would tell the players where a game master has something. */
  isSecretPlace(point: Point): boolean {
    return this.visiting.value || (this.mastering.value && isFoggy(this.fog.value, point));
  }

  takeUp(tool: Tool): void {
    if (tool === this.tools.tool.peek()) return;
    batch(() => {
      this.tools.tool.value = tool;
      this.tools.typingAt.value = null;
      this.hovered.value = null;
      this.beacons.measure(null);
      this.select([]);
    });
  }

  select(keys: Iterable<string>): void {
    this.selection.value = new Set(keys);
  }

  /** Adds a key to the selection or removes it. Crossing between hand and table starts afresh. */
  toggle(key: string): void {
    const { byKey } = this.scene.value;
    const kept = [...this.selection.value].filter((other) => byKey.has(other) === byKey.has(key));
    this.select(kept.includes(key) ? kept.filter((other) => other !== key) : [...kept, key]);
  }

  /** The sprites with these keys, from back to front, less those that somebody else holds. */
  available(keys: ReadonlySet<string>): Sprite[] {
    const { byKey } = this.scene.value;
    return [...keys]
      .flatMap((key) => byKey.get(key) ?? [])
      .filter((sprite) => !(sprite.deck && keys.has(sprite.deck)))
      .filter((sprite) => this.others.holderOf(sprite) === undefined)
      .sort(backToFront);
  }

  /** What is locked or lies beneath the pieces keeps its order until that is asked for. */
  raiseSelection(): void {
    const rises = ({ deck, item }: Sprite) => !deck && !item.locked && depthOf(item) === 0;
    const items = keysOf(this.available(this.selection.value).filter(rises));
    if (this.handling && items.length > 0 && isCovered(this.scene.value, new Set(items))) {
      void this.link.act({ verb: 'raise', items }, { quiet: true });
    }
  }

  /** An empty place near the middle of what I can see. */
  freeSpot(size: Size, hidden: readonly Box[] = []): Point {
    const pieces = this.scene.value.sprites.filter(({ item }) => depthOf(item) === 0);
    const taken = [...hidden, ...pieces.map((sprite) => sprite.bounds)];
    return freeSpot(size, this.viewport.camera.value, this.viewport.visible(), taken);
  }

  fit(): void {
    this.viewport.fit(this.referee.bounds());
  }

  mayUse(tool: Tool): boolean {
    if (tool === 'fog') return this.mayFog.value;
    if (this.referee.strict.value) return tool === 'pieces';
    return this.playing || tool === 'pieces' || tool === 'ruler';
  }

  private follow(scene: Scene): void {
    this.scene.value = scene;
    this.referee.follow(this.link.items);
    if (!this.mayUse(this.tools.tool.value)) this.takeUp('pieces');
    const selected = [...this.selection.value];
    const remains = (key: string) => itemOf(scene, key) && !scene.byKey.get(key)?.buried;
    const kept = this.playing ? selected.filter(remains) : [];
    if (kept.length < selected.length) this.select(kept);
  }
}
