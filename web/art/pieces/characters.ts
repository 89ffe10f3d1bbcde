/** Round tokens for role-playing. Heroes are dark on light, and monsters light on dark. */

import { shade } from '../colours';
import { pathData, star } from '../geometry';
import { icon } from '../icons';
import { type Drawer, type Piece, plainPiece, withArticle } from '../piece';
import { at, circle, clipped, glow, line, outlined, path } from '../svg';

type Character = readonly [name: string, icon: string, colour: string, side?: number];

const HEROES: readonly Character[] = [
  ['knight', 'visored-helm', '#2b4a96'],
  ['wizard', 'wizard-face', '#55278c'],
  ['ranger', 'archer', '#1f5f38'],
  ['rogue', 'hooded-assassin', '#2c2c36'],
  ['cleric', 'monk-face', '#7a4a12'],
  ['barbarian', 'barbarian', '#93202c'],
  ['dwarf', 'dwarf-face', '#8a3c14'],
  ['elf', 'woman-elf-face', '#14626b'],
];

const MONSTERS: readonly Character[] = [
  ['goblin', 'goblin-head', '#b4e06a'],
  ['orc', 'orc-head', '#86cf9a'],
  ['skeleton', 'skull-crossed-bones', '#f2ecd8'],
  ['wolf', 'wolf-head', '#c3cad6'],
  ['spider', 'spider-alt', '#dcaef5'],
  ['ghost', 'ghost', '#b4ecf5'],
  ['ogre', 'ogre', '#e8bc7c', 100],
  ['dragon', 'dragon-head', '#ff8a5c', 100],
];

const CANVAS = { w: 50, h: 50 };

function token(family: string, [name, , , side = CANVAS.w]: Character, drawing: string[]): Piece {
  return plainPiece(
    { id: `${family}/${name}`, kind: 'token', name: withArticle(name), size: { w: side, h: side } },
    [at(0, 0, drawing.join(''), { scale: side / CANVAS.w })],
  );
}

function portrait([, iconName, fill]: Character): string {
  return clipped('ring', circle(20.5), icon(iconName, 34, { fill }));
}

function hero(character: Character): Piece {
  const [, , colour] = character;
  return token('hero', character, [
    glow('ground', ['#fffdf4', '#fbf4e0', shade(colour, 0.7)]),
    circle(24.3, outlined('#e9c67f', '#5f4312', 1)),
    circle(21, outlined('url(#ground)', colour, 1.4)),
    portrait(character),
  ]);
}

function monster(character: Character): Piece {
  return token('monster', character, [
    glow('ground', ['#4a3440', '#261b22', '#120d10']),
    path(pathData(star(18, 24.5, 22.2)), outlined('#a8261f', '#3c0c0a', 0.9)),
    circle(20.5, { ...line('#3c0c0a', 1), fill: 'url(#ground)' }),
    portrait(character),
  ]);
}

export function charactersDrawer(): Drawer {
  return { name: 'Heroes and monsters', pieces: [...HEROES.map(hero), ...MONSTERS.map(monster)] };
}
