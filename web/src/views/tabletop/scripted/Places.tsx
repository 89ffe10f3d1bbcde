/** A script's places, and the pieces and places that are on offer. */
import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { ownerOf } from '../../../people/seats';
import { ORIGIN, type Point, type Size } from '../geometry';
import { countOf } from '../items';
import type { Table } from '../table';
import type { TableProps } from '../ui/part';
import type { Place } from './drags';
import './scripted.css';

/** As much of the script's `game` item as a name plate needs. */
interface Company {
  players?: { name: string; seat?: number }[];
  waiting?: number[];
}

function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

function boxed({ x, y }: Point, { w, h }: Size) {
  return { '--x': x, '--y': y, '--w': w, '--h': h };
}

/** Follows the camera, so that what is in it need not. */
function Layer({ table, children }: TableProps & { children: ComponentChildren }) {
  const { x, y } = table.viewport.toCanvas(ORIGIN);
  const style = { translate: `${x}px ${y}px`, '--unit': `${table.viewport.zoom.value}px` };
  return (
    <div class="place-layer" style={style}>
      {children}
    </div>
  );
}

/** Goes beneath the canvas. */
export function Outlines({ table }: TableProps) {
  const places = table.referee.places.value.filter(({ outline }) => outline);
  if (places.length === 0) return null;
  return (
    <Layer table={table}>
      {places.map((place) => (
        <i
          key={place.name}
          class={classes('place-box place-outline', place.round && 'round')}
          style={boxed(place, place)}
        />
      ))}
    </Layer>
  );
}

function Plate({ table, place }: TableProps & { place: Place }) {
  const { handCounts } = table.scene.value;
  const { players, waiting } = (table.link.items.get('game') ?? {}) as Company;
  const player = place.player ? players?.[place.player - 1] : undefined;
  if (!player && !place.label) return null;
  const seat = player?.seat ?? -1;
  const count = handCounts.get(seat);
  const isMine = seat === table.link.seat.value;
  const isAwaited = player && waiting?.includes(place.player ?? 0);
  const colour = ownerOf(table.link.members.value, seat)?.colour;
  return (
    <span
      class={classes('place-plate', player && 'named', isAwaited && 'awaited')}
      data-seat={player && !isMine ? seat : undefined}
      style={{ ...boxed(place, place), '--colour': colour }}
    >
      {player && <bdi class="clipped">{player.name}</bdi>}
      {place.label && <bdi>{place.label}</bdi>}
      {count !== undefined && !isMine && <b title={`${countOf(count, 'card')} in hand`}>{count}</b>}
    </span>
  );
}

function Target({ table, place }: TableProps & { place: Place }) {
  const { referee, carry } = table;
  const under = useComputed(() => carry.value && referee.destinationOf(carry.value)).value;
  return (
    <button
      type="button"
      class={classes(
        'place-box place-target',
        place.round && 'round',
        under === place.name && 'on',
      )}
      data-place={place.name}
      aria-label={`To ${place.label ?? place.name}`}
      style={boxed(place, place)}
      onClick={() => referee.tapPlace(place.name)}
    />
  );
}

/** Of pieces that would do equally well, only the top one is marked. */
function offeredSprites({ referee, scene, displaced }: Table) {
  const keys = referee.drags.value.flatMap(({ items = [], to, max }) =>
    to && max === undefined ? items.slice(-1) : items,
  );
  return [...new Set(keys)]
    .filter((key) => !displaced.value.has(key))
    .flatMap((key) => scene.value.byKey.get(key) ?? []);
}

function Offered({ table }: TableProps) {
  const { referee, selection } = table;
  if (table.carry.value) return null;
  return offeredSprites(table).map((sprite) => (
    <button
      key={sprite.key}
      type="button"
      class={classes('place-box piece-offered', sprite.item.kind !== 'card' && 'round')}
      aria-label={referee.nameOf(sprite.key)}
      aria-pressed={selection.value.has(sprite.key)}
      style={{ ...boxed(sprite, sprite.item), rotate: `${sprite.angle}deg` }}
      onClick={() => referee.tapPiece(sprite.key)}
    />
  ));
}

/** Goes over the canvas. Its buttons are for the keyboard: a pointer passes through them. */
export function Markings({ table }: TableProps) {
  const { places, targets, drags } = table.referee;
  if (places.value.length + drags.value.length === 0) return null;
  return (
    <Layer table={table}>
      <Offered table={table} />
      {places.value
        .filter(({ name }) => targets.value.has(name))
        .map((place) => (
          <Target key={place.name} table={table} place={place} />
        ))}
      {places.value
        .filter(({ label, player }) => label || player)
        .map((place) => (
          <Plate key={place.name} table={table} place={place} />
        ))}
    </Layer>
  );
}
