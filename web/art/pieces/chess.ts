import { box } from '../boxes';
import { copies, type Piece, plainPiece } from '../piece';
import { at, circle, glow, group, line, mirrored, outlined, path } from '../svg';

const SIZE = { w: 56, h: 56 };

const SIDES = [
  { name: 'white', tones: ['#ffffff', '#f8f0dc', '#dccba4'], edge: '#2a2118', detail: '#2a2118' },
  { name: 'black', tones: ['#5b5863', '#302e36', '#1b1a1f'], edge: '#08080a', detail: '#d9d3c6' },
] as const;

type Side = (typeof SIDES)[number];

type Man = {
  name: string;
  count: number;
  /** Filled shapes, from the back to the front. */
  body: string;
  /** Lines that are cut into it. */
  carving: string;
};

const FOOT = path('M-17 25V22Q-17 18-13 18H13Q17 18 17 22V25Z');
const CROWN_BAND = path('M-13 18-12 11Q0 8 12 11L13 18Z');
const BAND_LINES = 'M-10 12Q0 9.5 10 12M-11 18H11';

const MEN: readonly Man[] = [
  {
    name: 'king',
    count: 1,
    body: [
      path('M-1.8-26H1.8V-22.5H5.5V-19H1.8V-13H-1.8V-19H-5.5V-22.5H-1.8Z'),
      path('M0-15C6-15 7-8 3 1H-3C-7-8-6-15 0-15Z'),
      mirrored(path('M0 11V0C3-9 11-13 17-10C25-5 21 4 12 11Z')),
      CROWN_BAND,
      FOOT,
    ].join(''),
    carving: `${BAND_LINES}M4 6C5-3 11-8 15-6S16 2 10 7M-4 6C-5-3-11-8-15-6S-16 2-10 7`,
  },
  {
    name: 'queen',
    count: 1,
    body: [
      path('M-12 11-21-12-10.5 0-11.5-18-4-2 0-20 4-2 11.5-18 10.5 0 21-12 12 11Z'),
      mirrored(circle(3, { cx: 21, cy: -13 }) + circle(3, { cx: 11.5, cy: -19.5 })),
      circle(3, { cy: -22 }),
      CROWN_BAND,
      FOOT,
    ].join(''),
    carving: BAND_LINES,
  },
  {
    name: 'rook',
    count: 2,
    body: [
      path('M-9-7H9L10.5 12 14 18H-14L-10.5 12Z'),
      path('M-14-21H-8V-16H-3V-21H3V-16H8V-21H14V-11L9-6H-9L-14-11Z'),
      FOOT,
    ].join(''),
    carving: 'M-11.5-11H11.5M-7-6H7M-8.5 12H8.5M-11 18H11',
  },
  {
    name: 'bishop',
    count: 2,
    body: [
      path('M-5 9H5Q6 15 12 18H-12Q-6 15-5 9Z'),
      path('M0-20C8-14 13-7 11-1Q10 3 7 6H-7Q-10 3-11-1C-13-7-8-14 0-20Z'),
      circle(3.2, { cy: -22 }),
      path('M-8 5.5H8A2.5 2.5 0 0 1 8 10.5H-8A2.5 2.5 0 0 1-8 5.5Z'),
      FOOT,
    ].join(''),
    carving: 'M0-10V0M-4-6H4M-6 5.5H6M-9 18H9',
  },
  {
    name: 'knight',
    count: 2,
    body: [
      path(
        'M-11 18C-11 9-2 7-1-2C-4 1-8 1-10 2S-13 7-16 6L-15 3-18 5C-21 4-22 1-21-2L-13-13Q-12-16-9-17' +
          'L-9-23-4-19-1-24 2-18C15-16 18 0 16 18Z',
      ),
      FOOT,
    ].join(''),
    carving: 'M4-14C12-10 13 2 12.5 14M-10-10.5-8-11.5M-18-1h.1M-1-2Q1-5 1-7M-9 18H13',
  },
  {
    name: 'pawn',
    count: 8,
    body: [
      path('M-4 0H4C4 9 7 14 11 18H-11C-7 14-4 9-4 0Z'),
      circle(7.5, { cy: -10 }),
      path('M-7-3.5H7A2.2 2.2 0 0 1 7 1H-7A2.2 2.2 0 0 1-7-3.5Z'),
      path('M-14 25V22Q-14 18-10 18H10Q14 18 14 22V25Z'),
    ].join(''),
    carving: 'M-8 18H8',
  },
];

function drawMan({ body, carving }: Man, { edge, detail }: Side): string {
  return group(outlined('url(#turned)', edge, 1.6), body) + path(carving, line(detail, 1.3));
}

function chessman(man: Man, side: Side): Piece {
  // The standard colours have pawns too.
  const noun = man.name === 'pawn' ? 'chess pawn' : man.name;
  const name = `${man.count === 1 ? 'the' : 'a'} ${side.name} ${noun}`;
  return plainPiece({ id: `chess/${side.name}-${man.name}`, kind: 'token', name, size: SIZE }, [
    glow('turned', side.tones),
    drawMan(man, side),
  ]);
}

function chessBox(side: Side): Piece {
  const holds = MEN.flatMap((man) => copies(man.count, chessman(man, side)));
  const royalPair = MEN.slice(0, 2).map((man, place) => at(place * 48 - 24, 0, drawMan(man, side)));
  return box(
    { id: `box/chess-${side.name}`, name: `the ${side.name} chess army`, holds },
    {
      colour: side.name === 'white' ? '#7a4e2b' : '#c2955c',
      title: `${side.name} chess`,
      emblem: glow('turned', side.tones) + royalPair.join(''),
    },
  );
}

export function chessPieces(): Piece[] {
  return [
    ...SIDES.map(chessBox),
    ...SIDES.flatMap((side) => MEN.map((man) => chessman(man, side))),
  ];
}
