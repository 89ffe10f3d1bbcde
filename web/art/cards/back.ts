/** The back looks the same upside down, so that it cannot be used to mark a card. */

import { around, circle, element, group, line, mirrored, panel, path } from '../svg';
import { CARD_CANVAS, PAPER } from './stock';

const FIELD = '#93202c';
const SHADOW = '#6f1521';
const GILT = '#e9c67f';

const TILE = 24;
const PETAL = 'M0-12C-11-24-9-38 0-50C9-38 11-24 0-12Z';

/** Interlocking rings. The origin is a corner of the tile, so the pattern survives a half turn. */
function lattice(): string {
  const half = TILE / 2;
  const arc = path(`M0 ${-half}A${half} ${half} 0 0 0 ${half} 0`);
  const tile = group(
    { transform: `translate(${half} ${half})` },
    group({ ...line(GILT, 1.1), opacity: 0.55 }, circle(half), around(4, arc)),
    circle(1.6, { fill: GILT }),
  );
  const size = { width: TILE, height: TILE, patternUnits: 'userSpaceOnUse' };
  const pattern = element('pattern', { id: 'lattice', ...size }, tile);
  return pattern + panel(CARD_CANVAS, 24, 2, { ...line(GILT, 2.2), fill: 'url(#lattice)' });
}

function rosette(): string {
  const petals = around(8, path(PETAL));
  const veins = around(8, path(PETAL, { transform: 'scale(.42) translate(0 -42)' }));
  return [
    group({ fill: GILT, transform: 'rotate(22.5) scale(.92)' }, petals),
    group({ ...line(SHADOW, 2), fill: PAPER }, petals),
    group({ fill: FIELD }, veins),
    circle(8, { fill: GILT }),
  ].join('');
}

function medallion(): string {
  return [
    circle(66, { ...line(GILT, 2.6), fill: SHADOW }),
    group({ fill: GILT }, around(32, circle(1.7, { cy: 59.5 }))),
    circle(53.5, line(GILT, 1.2)),
    rosette(),
  ].join('');
}

function cornerFan(): string {
  const petals = [18, 45, 72].map((degrees) =>
    path(PETAL, { transform: `rotate(${-90 - degrees}) scale(.62)` }),
  );
  return group(
    { transform: 'translate(96 -144)' },
    path('M0 0V38A38 38 0 0 1-38 0Z', { ...line(GILT, 2.2), fill: SHADOW }),
    group({ fill: GILT }, ...petals),
  );
}

export function printBack(): string {
  return [
    panel(CARD_CANVAS, 13, 8, { fill: FIELD }),
    lattice(),
    around(2, mirrored(cornerFan())),
    medallion(),
  ].join('');
}
