/** The canvas in words, for screen readers. */
import { countOf, inWords } from '../items';
import { itemOf, type Scene, type Sprite } from '../scene';
import type { Table } from '../table';
import type { TableProps } from './part';

const MOST_LISTED = 300;

function textOf(table: Table, sprite: Sprite): string {
  const holder = table.member(table.others.holderOf(sprite));
  const total = table.scene.value.totals.get(sprite.key);
  const facts = [
    inWords(sprite.item),
    total !== undefined && `showing ${total}`,
    sprite.item.glue && 'on a glueball',
    sprite.deck && 'on top of a deck',
    sprite.angle !== 0 && `turned ${sprite.angle}°`,
    sprite.item.locked && 'locked',
    sprite.item.hidden && 'hidden from the players',
    sprite.item.fogged && 'under fog',
    holder && `held by ${holder.nick}`,
    table.selection.value.has(sprite.key) && 'selected',
  ];
  return facts.filter(Boolean).join(', ');
}

function selectionText(scene: Scene, selection: ReadonlySet<string>): string {
  if (selection.size > 1) return `${countOf(selection.size, 'piece')} selected`;
  const [key = ''] = selection;
  const item = itemOf(scene, key);
  return item ? `Selected ${inWords(item)}` : '';
}

export function PieceList({ table }: TableProps) {
  const scene = table.scene.value;
  const sprites = scene.sprites.filter(({ buried }) => !buried);
  const unlisted = sprites.length - MOST_LISTED;
  return (
    <div class="visually-hidden">
      <ul aria-label="Pieces on the table">
        {unlisted > 0 && <li>{countOf(unlisted, 'piece')} further back</li>}
        {sprites.slice(-MOST_LISTED).map((sprite) => (
          <li
            key={sprite.key}
            data-key={sprite.key}
            data-kind={sprite.item.kind}
            data-deck={sprite.deck}
            data-x={sprite.x}
            data-y={sprite.y}
            data-w={sprite.item.w}
            data-h={sprite.item.h}
            data-angle={sprite.angle}
          >
            {textOf(table, sprite)}
          </li>
        ))}
      </ul>
      <p aria-live="polite">{selectionText(scene, table.selection.value)}</p>
    </div>
  );
}
