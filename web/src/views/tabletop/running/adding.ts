/** `/add`: pieces by name, from the standard drawers and my own. */
import { matching, type SlashCommand } from '../../../chat/commands';
import { wholePoint } from '../geometry';
import type { Surface } from '../surface';
import type { Table } from '../table';
import { stock as drawers, type StockItem, sourceOf } from '../windows/drawers/stock';
import { perform } from './perform';

type Stock = StockItem & { drawer: string };

function allStock(): Stock[] {
  const all = drawers.value.flatMap(({ name, items }) =>
    items.map((item) => [item, name] as const),
  );
  // What people made is in two drawers.
  return [...new Map(all)].map(([item, drawer]) => ({ ...item, drawer }));
}

/** The piece of that name, or else the only one that it could be short for. */
function candidates(stock: Stock[], name: string): Stock[] {
  const exact = stock.find((item) => item.name.toLowerCase() === name.toLowerCase());
  return exact ? [exact] : matching(stock, name, (item) => item.name);
}

/** A number in front is a count, unless it begins a name, as in `10 of hearts`. */
function splitCount(stock: Stock[], typed: string): { count?: string; name: string } {
  const [, count, name = ''] = typed.match(/^(\d+)(?:\s+(.*))?$/) ?? [];
  const beginsName =
    name && stock.some((item) => item.name.toLowerCase().startsWith(typed.toLowerCase()));
  return count === undefined || beginsName ? { name: typed } : { count, name };
}

function findStock(stock: Stock[], name: string): Stock {
  if (!name) throw new Error('Type /add and the name of a piece, such as /add 2 red d6.');
  const asTyped = candidates(stock, name);
  const found = asTyped.length > 0 ? asTyped : candidates(stock, name.replace(/s$/i, ''));
  const names = [...new Set(found.map((item) => item.name))];
  if (!found[0]) throw new Error(`No drawer has a piece called “${name}”.`);
  if (names.length === 1) return found[0];
  const more = names.length > 3 ? `, and ${names.length - 3} more` : '';
  throw new Error(`“${name}” fits ${names.slice(0, 3).join(', ')}${more}. Say which.`);
}

async function add(table: Table, surface: Surface, typed: string): Promise<void> {
  const stock = allStock();
  const { count, name } = splitCount(stock, typed);
  const item = findStock(stock, name);
  const at = wholePoint(table.freeSpot(item.face, surface.hiddenBoxes()));
  const placement = { ...sourceOf(item), ...(count && { count: Number(count) }) };
  await perform(table, { verb: 'add', ...placement, x: at.x, y: at.y });
}

export function addCommand(table: Table, surface: Surface): SlashCommand {
  return {
    name: 'add',
    takes: '[count] piece',
    about: 'puts out pieces from any drawer',
    suggest(typed) {
      const stock = allStock();
      const { count } = splitCount(stock, typed);
      return stock.map(({ name, drawer }) => ({
        text: count ? `${count} ${name}` : name,
        about: drawer,
      }));
    },
    run: (typed) => add(table, surface, typed),
  };
}
