/** A region's rooms on a grid, with the rooms beyond it that they lead to. */
import type { Room } from '../../views/story/items';
import { type Cell, type Layout, layOutJoined } from '../../views/story/map-layout';
import type { OutlineRoom } from './outline';

/** The ways into and out of the region are drawn, but not those between the rooms beyond it. */
function roomsOf(all: readonly OutlineRoom[], region: string | undefined): Map<string, Room> {
  const inside = all.filter((room) => room.region === region);
  const insideIds = new Set(inside.map(({ id }) => id));
  const reached = new Set(inside.flatMap(({ exits }) => exits.map(({ to }) => to)));
  const shown = all.filter(({ id }) => insideIds.has(id) || reached.has(id));
  return new Map(
    shown.map(({ id, name, exits }) => {
      const drawn = exits.filter(({ to }) => insideIds.has(id) || insideIds.has(to));
      const ways = Object.fromEntries(drawn.map(({ direction, to }) => [direction, to]));
      return [id, { name, command: '', exits: ways }];
    }),
  );
}

/** Groups that no exit joins go one under another. Cells count from 0, 0. */
export function layOutRegion(all: readonly OutlineRoom[], region: string | undefined): Layout {
  const rooms = roomsOf(all, region);
  const whole: Layout = { cells: new Map(), ways: [] };
  let top = 0;
  for (const id of rooms.keys()) {
    if (whole.cells.has(id)) continue;
    const { cells, ways } = layOutJoined(rooms, id);
    const rows = [...cells.values()].map(({ y }) => y);
    const left = Math.min(...[...cells.values()].map(({ x }) => x));
    const down = top - Math.min(...rows);
    const moved = ({ x, y }: Cell) => ({ x: x - left, y: y + down });
    for (const [key, cell] of cells) whole.cells.set(key, moved(cell));
    whole.ways.push(...ways.map((way) => ({ ...way, from: moved(way.from), to: moved(way.to) })));
    top = Math.max(...rows) + down + 1;
  }
  return whole;
}
