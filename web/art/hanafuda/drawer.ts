import { dot } from '../brush';
import { packPieces } from '../cards/decks';
import { card, type Front, printOf, type Stock } from '../cards/stock';
import { lettering } from '../lettering';
import type { Drawer } from '../piece';
import { around, at, circle, clipped, group, line, outlined, panel } from '../svg';
import { chrysanthemum, maple, paulownia, willow } from './autumn';
import { type Month, POINTS, wash } from './month';
import { INK, PAPER } from './paints';
import { cherry, pine, plum, wisteria } from './spring';
import { bushClover, iris, pampas, peony } from './summer';

const CANVAS = { w: 160, h: 260 };
const BORDER = 8;
const GILT = '#c9a45c';

const YEAR = [
  pine,
  plum,
  cherry,
  wisteria,
  iris,
  peony,
  bushClover,
  pampas,
  chrysanthemum,
  maple,
  willow,
  paulownia,
];

function printBack(): string {
  return [
    panel(CANVAS, BORDER, 5, { fill: '#5c1a1c' }),
    panel(CANVAS, BORDER + 7, 2, line(GILT, 1.4)),
    circle(38, line(GILT, 2)),
    group(
      { stroke: '#5c1a1c', 'stroke-width': 2 },
      around(6, dot(0, -21, 9.5, GILT)),
      dot(0, 0, 9, GILT),
    ),
  ].join('');
}

const STOCK: Stock = {
  family: 'hanafuda',
  folder: 'hanafuda',
  size: { w: 80, h: 130 },
  canvas: CANVAS,
  blank: panel(CANVAS, 0.8, 10, outlined(INK, '#5e5658', 1.6)),
  back: printBack(),
};

/** Printed cards have no index, but it helps those who are learning the plants. */
function monthIndex(month: number): string {
  const number = lettering(String(month), 13, PAPER, { weight: 3.4, within: 17 });
  return at(-62, -112, circle(14, { fill: INK }) + number);
}

function monthFronts({ plant, parts, scenes }: Month, place: number): Front[] {
  return scenes.map((scene) => {
    const key = `${plant.replace(' ', '-')}-${scene.key}`;
    const painted = group(line(INK, 1.4), wash(PAPER), ...scene.drawing);
    const framed =
      clipped(key, panel(CANVAS, BORDER, 5, {}), painted) + panel(CANVAS, BORDER, 5, line(INK, 2));
    const print = parts + framed + monthIndex(place + 1);
    return { key, name: scene.name, print, value: POINTS[scene.rank] };
  });
}

export function hanafudaDrawer(): Drawer {
  const fronts = YEAR.map((paint) => paint()).flatMap(monthFronts);
  const brights = ['cherry-curtain', 'pine-crane-and-sun', 'pampas-full-moon'];
  const samples = brights.map((key) => printOf(fronts, key));
  const pack = { key: 'hanafuda', title: 'hanafuda cards', colour: '#b98a4a', samples };
  const cards = fronts.map((front) => card(STOCK, front));
  return { name: 'Hanafuda', pieces: packPieces(STOCK, pack, cards) };
}
