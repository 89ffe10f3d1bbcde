/** The cross and its nests. Everything is laid out for the near player, and turned for the rest. */

import { type Colour, type ColourName, shade, standardColour } from '../colours';
import { middle, type Polygon, pathData, rotate } from '../geometry';
import { lettering } from '../lettering';
import { mark } from '../marks';
import { type Piece, plainPiece } from '../piece';
import { around, at, circle, group, line, outlined, panel, path, times } from '../svg';
import { plank } from '../wood';

/** A space is two cells wide, to hold a blockade. */
const CELL = 50;
const ROWS = 8;
const HOME_HALF = 3 * CELL;
const HALF = HOME_HALF + ROWS * CELL;
const FRAME = 20;
const SIZE = { w: 2 * (HALF + FRAME), h: 2 * (HALF + FRAME) };
const NEST = (HOME_HALF + HALF) / 2;

/** Rows count outwards from the home square. */
const SAFE_ROW = 3;

const INK = '#33291f';
const CREAM = '#fbf4e0';

/** In the order of play, which is anticlockwise. */
const PLAYERS: readonly ColourName[] = ['red', 'blue', 'yellow', 'green'];

type Space = { column: -1 | 0 | 1; row: number };

function corners({ column, row }: Space): Polygon {
  const [left, top] = [(2 * column - 1) * CELL, HOME_HALF + row * CELL];
  const [right, bottom] = [left + 2 * CELL, top + CELL];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** Out along one side of an arm, across its end, and back along the other. */
function armTrack(): Space[] {
  const rows = Array.from({ length: ROWS }, (_, row) => row);
  return [
    ...rows.map((row): Space => ({ column: -1, row })),
    { column: 0, row: ROWS - 1 },
    ...rows.map((row): Space => ({ column: 1, row: ROWS - 1 - row })),
  ];
}

function trackSpace(space: Space, colour: Colour, turn: number): string {
  const outline = rotate(corners(space), turn);
  if (space.column !== 0 && space.row !== SAFE_ROW)
    return path(pathData(outline), { class: 'track', fill: CREAM });
  const isEntry = space.column === 1;
  const emblem = isEntry
    ? at(0, 0, path('M0-13 11 1H4V12H-4V1H-11Z', { fill: shade(colour.fill, -0.4) }), { turn })
    : circle(10, { fill: '#8fa3b5' });
  return [
    path(pathData(outline), {
      class: 'track safe',
      fill: isEntry ? shade(colour.fill, 0.35) : '#b9c8d4',
    }),
    at(...middle(outline), circle(19, { fill: CREAM }) + group({ stroke: 'none' }, emblem)),
  ].join('');
}

function homePath(colour: Colour, turn: number): string {
  return times(ROWS - 1, (row) => {
    const outline = rotate(corners({ column: 0, row }), turn);
    const emblem = group({ stroke: 'none' }, mark(colour, 11, shade(colour.fill, -0.28)));
    const space = path(pathData(outline), { class: 'home-path', fill: shade(colour.fill, 0.5) });
    return space + at(...middle(outline), emblem);
  });
}

function nest(colour: Colour): string {
  const { fill } = colour;
  const petal = path('M0-128Q24-150 0-174Q-24-150 0-128Z', { fill: shade(fill, 0.55) });
  const perch = circle(36, {
    cx: 1.5 * CELL,
    cy: 1.5 * CELL,
    ...outlined(CREAM, shade(fill, -0.2), 3),
  });
  return [
    panel({ w: 2 * (HALF - NEST), h: 2 * (HALF - NEST) }, 0, 0, { fill: '#e9d9b4' }),
    circle(182, { fill }),
    group({ stroke: 'none' }, around(24, petal)),
    circle(150, outlined(shade(fill, 0.72), shade(fill, -0.2), 4)),
    around(4, perch),
    group({ stroke: 'none' }, mark(colour, 44, shade(fill, -0.15))),
  ].join('');
}

function quarter(name: ColourName, place: number): string {
  const colour = standardColour(name);
  const turn = -90 * place;
  const wedge = path(`M0 0 ${-HOME_HALF} ${HOME_HALF}H${HOME_HALF}Z`, {
    fill: shade(colour.fill, 0.3),
  });
  return [
    at(...middle(rotate([[NEST, NEST]], turn)), nest(colour)),
    at(0, 0, wedge, { turn }),
    ...armTrack().map((space) => trackSpace(space, colour, turn)),
    homePath(colour, turn),
  ].join('');
}

export function parcheesiBoard(): Piece {
  const grid = { shape: 'square', size: CELL, x: CELL / 2, y: CELL / 2 } as const;
  return plainPiece(
    { id: 'board/parcheesi', kind: 'board', name: 'a parcheesi board', size: SIZE, grid },
    [
      plank(SIZE, '#5a3820', 10),
      group(line(INK, 2), ...PLAYERS.map(quarter), circle(66, { fill: CREAM }), circle(59)),
      lettering('Home', 24, INK),
    ],
  );
}
