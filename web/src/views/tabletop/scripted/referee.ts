/** Turns drags and taps into a script's moves. The server says which are on offer, and why not. */
import { computed, signal } from '@preact/signals';
import type { Action } from '../../../protocol';
import { type Carry, cargoKeys, dropAction, leadPoint } from '../carry';
import { type Box, boxAround, type Point, union } from '../geometry';
import { itemOf, sceneBounds } from '../scene';
import type { Table } from '../table';
import {
  type Drag,
  type DragsItem,
  dragsOf,
  HAND,
  isEnough,
  leadingTo,
  type Place,
  type PlacesItem,
  placesAt,
  shortcutsTo,
} from './drags';

/** A drag that more than one move could mean. */
export interface Dilemma {
  drags: Drag[];
  items: string[];
  to?: string;
}

const NO_PLACES: PlacesItem = { places: [] };
const NO_DRAGS: Drag[] = [];

export class Referee {
  private readonly layout = signal(NO_PLACES);
  private readonly offered = signal(NO_DRAGS);
  readonly dilemma = signal<Dilemma | null>(null);

  /** Whether the script alone moves pieces. */
  readonly strict = computed(() => this.layout.value.refereed === true);
  readonly places = computed(() => this.layout.value.places);
  readonly drags = computed(() => (this.table.playing ? this.offered.value : NO_DRAGS));
  readonly movable = computed(() => new Set(this.drags.value.flatMap(({ items }) => items ?? [])));

  /** What I am carrying, or else have selected. */
  readonly chosen = computed(() => {
    const cargo = this.table.carry.value?.cargo;
    return cargo ? cargoKeys(cargo) : [...this.table.selection.value];
  });

  /** The names of the places where that may go, or that may be tapped. */
  readonly targets = computed(() => {
    const drags = this.drags.value;
    const chosen = this.chosen.value;
    const names = (from: Drag[]) => from.flatMap(({ to }) => to ?? []);
    if (chosen.length > 0) return new Set(names(dragsOf(drags, chosen)));
    return new Set(names(drags).filter((name) => shortcutsTo(drags, name).length > 0));
  });

  /** A refereed game without hands gives their room to the table. */
  readonly hasHands = signal(true);

  constructor(private readonly table: Table) {}

  follow(items: ReadonlyMap<string, unknown>): void {
    this.layout.value = (items.get('places') as PlacesItem | undefined) ?? NO_PLACES;
    this.hasHands.value = !this.strict.value || this.layout.value.hands === true;
    const drags = (items.get('drags') as DragsItem | undefined)?.drags ?? NO_DRAGS;
    if (drags !== this.offered.peek()) this.dilemma.value = null;
    this.offered.value = drags;
  }

  /** Around the pieces and the places. */
  bounds(): Box | null {
    const boxes = this.places.value.map((place) => boxAround(place, place));
    const pieces = sceneBounds(this.table.scene.value);
    if (pieces) boxes.push(pieces);
    return boxes.length > 0 ? boxes.reduce(union) : null;
  }

  /** Selects a piece: along with the others, where a move takes several. */
  choose(key: string): void {
    const selected = [...this.table.selection.value].filter((other) => other !== key);
    const together = dragsOf(this.drags.value, [...selected, key]).length > 0;
    this.table.select(together ? [...selected, key] : [key]);
  }

  /** False if the tap is none of the script's business. */
  tap(key: string | null, point?: Point): boolean {
    const { selection } = this.table;
    const isMovable = key !== null && this.movable.value.has(key);
    const place = point && this.placeAt(point);
    const isTarget = place && this.targets.value.has(place.name);
    if (isTarget && !(key && selection.value.has(key))) this.tapPlace(place.name);
    else if (key && (isMovable || this.strict.value)) this.tapPiece(key);
    else if (this.strict.value) this.table.select([]);
    else return false;
    return true;
  }

  tapPiece(key: string): void {
    const taps = this.drags.value.filter(({ to, max }) => !to && max === undefined);
    const own = dragsOf(taps, [key]);
    const onTable = this.table.scene.value.byKey.has(key);
    // A tap on the wrong piece is sent too, for the reason.
    const isWrong = taps.length > 0 && onTable && !this.movable.value.has(key);
    if (own.length > 0 || isWrong) void this.make(own, [key]);
    else if (this.table.selection.value.has(key)) this.table.toggle(key);
    else this.choose(key);
  }

  tapPlace(name: string): void {
    const drags = this.drags.value;
    const chosen = this.chosen.value;
    if (chosen.length > 0) {
      void this.make(leadingTo(dragsOf(drags, chosen), name), chosen, name);
      return;
    }
    const shortcuts = shortcutsTo(drags, name);
    void this.make(shortcuts, shortcuts[0]?.items?.slice(-1) ?? [], name);
  }

  /** For the keyboard: makes the piece's move if it can mean only one, and else selects it. */
  confirm(key: string): void {
    if (!this.table.selection.value.has(key)) this.choose(key);
    const items = [...this.table.selection.value];
    const drags = dragsOf(this.drags.value, items);
    const targets = [...new Set(drags.flatMap(({ to }) => to ?? []))];
    if (drags.length > 0 && targets.length < 2) void this.make(drags, items, targets[0]);
  }

  /** Where a carry would be dropped, as far as the script is concerned. */
  destinationOf(carry: Carry): string | undefined {
    if (carry.zone.kind === 'hand') return carry.cargo.kind === 'table' ? HAND : undefined;
    if (carry.zone.kind === 'window' || carry.zone.kind === 'nowhere') return undefined;
    return this.placeAt(leadPoint(carry), cargoKeys(carry.cargo))?.name;
  }

  /** At a free table, only a drag that is on offer is a move. */
  claims(carry: Carry): boolean {
    const to = this.destinationOf(carry);
    const drags = dragsOf(this.drags.value, cargoKeys(carry.cargo));
    return this.strict.value || (to !== undefined && leadingTo(drags, to).length > 0);
  }

  /** Undefined when nothing is sent, and the pieces go straight back. */
  drop(carry: Carry): Promise<unknown> | undefined {
    const { cargo, zone } = carry;
    if (zone.kind === 'nowhere' || zone.kind === 'window') return undefined;
    if (zone.kind === 'hand' && cargo.kind === 'hand') {
      this.table.select([]);
      return this.table.link.act(dropAction(carry) as Action);
    }
    const items = cargoKeys(cargo);
    const to = this.destinationOf(carry);
    const from = cargo.kind === 'table' && this.placeAt(cargo.lead, items)?.name;
    if (to !== undefined && to === from) return undefined;
    const drags = dragsOf(this.drags.value, items);
    return this.make(to === undefined ? [] : leadingTo(drags, to), items, to ?? null);
  }

  /** `drags` are those that it could mean. With none, the server gives the reason. */
  make(drags: Drag[], items: string[], to?: string | null): Promise<unknown> | undefined {
    const ready = drags.filter((drag) => items.length === 0 || isEnough(drag, items));
    if (drags.length > 0 && ready.length === 0) return undefined;
    if (new Set(ready.map(({ move }) => move)).size > 1) {
      this.dilemma.value = { drags: ready, items, to: to ?? undefined };
      return undefined;
    }
    this.dilemma.value = null;
    this.table.select([]);
    return this.table.link.act({ verb: 'drag', move: ready[0]?.move, items, to });
  }

  nameOf(key: string): string {
    const { scene } = this.table;
    const sprite = scene.value.byKey.get(key);
    const place = sprite && placesAt(this.places.value, sprite)[0];
    return `${itemOf(scene.value, key)?.name}${place ? ` at ${place.label ?? place.name}` : ''}`;
  }

  /** One where these pieces may go comes before a smaller one. */
  private placeAt(point: Point, keys = this.chosen.value): Place | undefined {
    const drags = keys.length > 0 ? dragsOf(this.drags.value, keys) : this.drags.value;
    const places = placesAt(this.places.value, point);
    return places.find(({ name }) => leadingTo(drags, name).length > 0) ?? places[0];
  }
}
