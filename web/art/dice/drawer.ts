import { type Colour, STANDARD_COLOURS } from '../colours';
import { type Drawer, type Picture, type Piece, withArticle } from '../piece';
import { CUBE_SIZE, drawCube } from './cube';
import { drawSolid } from './faceted';
import { picturedDice } from './pictured';
import { SOLIDS, type Solid } from './solids';

function identity(sides: number, colour: Colour): Pick<Piece, 'id' | 'kind' | 'name'> {
  return {
    id: `die/d${sides}-${colour.name}`,
    kind: 'die',
    name: withArticle(`${colour.name} d${sides}`),
  };
}

function pippedDie(colour: Colour): Piece {
  const picture = (value: number): Picture => ({
    path: `dice/d6-${colour.name}-${value}.svg`,
    svg: drawCube(value, colour),
  });
  return {
    ...identity(6, colour),
    size: CUBE_SIZE,
    faces: [1, 2, 3, 4, 5, 6].map((value) => ({ picture: picture(value), value })),
    thumbnail: picture(6),
  };
}

function numberedDie(solid: Solid, colour: Colour): Piece {
  const { numbers, size } = solid;
  const picture = { path: `dice/d${numbers}-${colour.name}.svg`, svg: drawSolid(solid, colour) };
  return {
    ...identity(numbers, colour),
    size,
    faces: [{ picture }],
    numbers,
    ink: colour.ink,
    thumbnail: picture,
  };
}

/** The d6 comes first because most games want no other. */
export function diceDrawer(): Drawer {
  const numbered = SOLIDS.flatMap((solid) =>
    STANDARD_COLOURS.map((colour) => numberedDie(solid, colour)),
  );
  return {
    name: 'Dice',
    pieces: [...STANDARD_COLOURS.map(pippedDie), ...numbered, ...picturedDice()],
  };
}
