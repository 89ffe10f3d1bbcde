/** Two armies of standees, whose ranks only their keeper sees. */

import { box } from '../boxes';
import { type Colour, edgeColour, shade, standardColour } from '../colours';
import { icon } from '../icons';
import { lettering } from '../lettering';
import { mark } from '../marks';
import { copies, type Drawer, labelFromName, type Piece, picture } from '../piece';
import { at, circle, group, line, mirrored, outlined, path, rect, SHEEN_FILL, sheen } from '../svg';

type Rank = { name: string; count: number; icon: string; value?: number };

const RANKS: readonly Rank[] = [
  { name: 'marshal', count: 1, value: 10, icon: 'imperial-crown' },
  { name: 'general', count: 1, value: 9, icon: 'eagle-emblem' },
  { name: 'colonel', count: 2, value: 8, icon: 'star-medal' },
  { name: 'major', count: 3, value: 7, icon: 'cavalry' },
  { name: 'captain', count: 4, value: 6, icon: 'crossed-sabres' },
  { name: 'lieutenant', count: 4, value: 5, icon: 'cannon' },
  { name: 'sergeant', count: 4, value: 4, icon: 'drum' },
  { name: 'miner', count: 5, value: 3, icon: 'war-pick' },
  { name: 'scout', count: 8, value: 2, icon: 'spyglass' },
  { name: 'spy', count: 1, value: 1, icon: 'spy' },
  { name: 'bomb', count: 6, icon: 'unlit-bomb' },
  { name: 'flag', count: 1, icon: 'flying-flag' },
];

const SIZE = { w: 50, h: 56 };
const TOWER = 'M-23-27H-12V-23H-6V-27H6V-23H12V-27H23V22H-23Z';
const GILT = '#f0d089';

function tower(colour: Colour): string {
  const edge = edgeColour(colour);
  return [
    sheen(0.25),
    path(TOWER, outlined(colour.fill, edge, 1.2)),
    path(TOWER, { fill: SHEEN_FILL }),
    rect(
      -24.4,
      21,
      { w: 48.8, h: 6.4 },
      { rx: 2, ...outlined(shade(colour.fill, -0.3), edge, 1.2) },
    ),
  ].join('');
}

function arms(colour: Colour): string {
  const shield = path(
    'M-13-14H13V1C13 9 6 14 0 17C-6 14-13 9-13 1Z',
    outlined(shade(colour.fill, -0.35), GILT, 1.5),
  );
  return shield + mark(colour, 8, GILT);
}

function privateFace({ icon: iconName, value }: Rank, colour: Colour): string[] {
  const plate = rect(-20, -20, { w: 40, h: 39 }, { rx: 3, fill: '#fbf4e0' });
  const ink = { fill: shade(colour.fill, -0.45) };
  const badge = at(0, 23, mark(colour, 3.2));
  if (value === undefined) return [plate, icon(iconName, 34, ink), badge];
  return [
    plate,
    at(4.5, 4, icon(iconName, 28, ink)),
    at(
      -13,
      -15,
      circle(10, { fill: colour.fill }) +
        lettering(String(value), 13, colour.ink, { weight: 3.8, within: 14 }),
    ),
    badge,
  ];
}

/** Whatever the others see of it, from its name to its picture's address, is the whole army's. */
function standee(rank: Rank, colour: Colour): Piece {
  const id = `standee/${colour.name}-${rank.name}`;
  const back = picture(`standee/${colour.name}`, SIZE, [tower(colour), at(0, -2, arms(colour))]);
  const front = picture(id, SIZE, [tower(colour), ...privateFace(rank, colour)]);
  const name = `${rank.count === 1 ? 'the' : 'a'} ${colour.name} ${rank.name}`;
  return {
    id,
    kind: 'standee',
    name: `a ${colour.name} soldier`,
    label: labelFromName(name),
    size: SIZE,
    faces: [{ picture: back }, { picture: front, name, value: rank.value }],
    thumbnail: front,
  };
}

function army(colour: Colour): Piece {
  const holds = RANKS.flatMap((rank) => copies(rank.count, standee(rank, colour)));
  const lance = group(
    { transform: 'rotate(58)' },
    path('M0-40V44', line(GILT, 2.4)),
    path('M0-54 4.5-40 0-36-4.5-40Z', { fill: GILT }),
  );
  return box(
    { id: `army/${colour.name}`, name: `the ${colour.name} army`, holds },
    {
      colour: shade(colour.fill, -0.15),
      title: `${colour.name} army`,
      emblem: mirrored(lance) + at(0, -2, arms(colour), { scale: 1.6 }),
    },
  );
}

export function armiesDrawer(): Drawer {
  const colours = [standardColour('red'), standardColour('blue')];
  const standees = colours.flatMap((colour) => RANKS.map((rank) => standee(rank, colour)));
  return { name: 'Armies', pieces: [...colours.map(army), ...standees] };
}
