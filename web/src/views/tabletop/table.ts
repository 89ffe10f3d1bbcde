/** One open table: the server's view, and beside it everything that only this browser knows. */
import { batch, computed, signal } from '@preact/signals';
import type { Member } from '../../protocol';
import type { TableChange, TableLink } from '../view';
import { type Carry, cargoKeys, carriedTo } from './carry';
import { type Box, freeSpot, type Point, type Size } from './geometry';
import { Others } from './others';
import { buildScene, isCovered, itemOf, type Scene, type Sprite, sceneBounds } from './scene';
import { Viewport } from './viewport';

export type Popup =
  /** `at` is in the window's pixels. */
  | { kind: 'menu'; at: Point }
  | { kind: 'put'; items: string[] }
  | { kind: 'deal'; deck: string }
  | { kind: 'keys' };

/** A free turn in progress. The sprites keep the angles that they began with. */
export interface Turning {
  sprites: readonly Sprite[];
  by: number;
  through: 'handle' | 'slider' | 'server';
}

export class Table {
  readonly viewport = new Viewport();
  readonly others = new Others();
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

  /** Unlike the scene, this changes only when the settings do. */
  readonly settings = computed(() => this.scene.value.settings);

  /** Whether my seat is a game master's. */
  readonly mastering = computed(() => {
    const seat = this.link.seat.value;
    return seat !== null && (this.scene.value.settings.masters?.includes(seat) ?? false);
  });

  readonly carries = computed(() => {
    const carry = this.carry.value;
    return carry ? [...this.landings.value, carry] : this.landings.value;
  });

  readonly carriedKeys = computed(() => {
    const carry = this.carry.value;
    return new Set(carry ? cargoKeys(carry.cargo) : []);
  });

  /** Where I have put pieces, ahead of the server. */
  readonly displaced = computed(() => {
    const places = new Map<string, Point>();
    for (const carry of this.carries.value) {
      if (carry.cargo.kind !== 'table') continue;
      for (const sprite of carry.cargo.sprites) places.set(sprite.key, carriedTo(carry, sprite));
    }
    return places;
  });

  constructor(readonly link: TableLink) {}

  get playing(): boolean {
    return this.link.seat.value !== null && !this.link.replaying.value;
  }

  member(id: number | undefined): Member | undefined {
    return this.link.members.value.find((member) => member.id === id);
  }

  apply(change: TableChange): void {
    batch(() => {
      switch (change.kind) {
        case 'reset':
          this.readView();
          return this.others.reset(this.link.holds.values(), this.scene.value);
        case 'update':
          return this.readView();
        case 'pointer':
          return this.others.point(change.from, change.by, change);
        case 'held':
          return this.others.hold(change, this.scene.value);
        case 'signal':
          return undefined;
      }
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
    return this.scene.value.sprites.filter(
      (sprite) =>
        keys.has(sprite.key) &&
        !(sprite.deck && keys.has(sprite.deck)) &&
        this.others.holderOf(sprite) === undefined,
    );
  }

  raiseSelection(): void {
    const loose = this.available(this.selection.value).filter((sprite) => !sprite.deck);
    const items = loose.map((sprite) => sprite.key);
    if (isCovered(this.scene.value, new Set(items))) {
      void this.link.act({ verb: 'raise', items }, { quiet: true });
    }
  }

  /** An empty place near the middle of what I can see. */
  freeSpot(size: Size, hidden: readonly Box[] = []): Point {
    const taken = [...hidden, ...this.scene.value.sprites.map((sprite) => sprite.bounds)];
    return freeSpot(size, this.viewport.camera.value, this.viewport.visible(), taken);
  }

  fit(): void {
    this.viewport.fit(sceneBounds(this.scene.value));
  }

  private readView(): void {
    const scene = buildScene(this.link.items);
    this.scene.value = scene;
    const selected = [...this.selection.value];
    const remains = (key: string) => itemOf(scene, key) && !scene.byKey.get(key)?.buried;
    const kept = this.playing ? selected.filter(remains) : [];
    if (kept.length < selected.length) this.select(kept);
  }
}
