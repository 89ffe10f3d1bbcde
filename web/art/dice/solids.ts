/**
 * The numbered dice as seen from above. These are drawings rather than projections: each front
 * facet is centred on the origin and larger than life, to make room for the number.
 */

import {
  atAngles,
  type Point,
  type Polygon,
  polar,
  reflect,
  regularPolygon,
  rotate,
} from '../geometry';
import type { Size } from '../svg';

export type Solid = {
  numbers: number;
  size: Size;
  outline: Polygon;
  front: Polygon;
  sides: Polygon[];
  /** How far down from the middle the colour's mark is, clear of the number. */
  markY: number;
};

/** Repeats the facets `count` times round the origin. */
function ring(count: number, ...facets: Polygon[]): Polygon[] {
  return atAngles(count, (degrees) => facets.map((facet) => rotate(facet, degrees))).flat();
}

function tetrahedron(): Solid {
  const apex: Point = [1, -28.5];
  const left: Point = [-30, 19];
  const near: Point = [20, 23];
  const far: Point = [30.5, 4];
  return {
    numbers: 4,
    markY: -15,
    size: { w: 64, h: 60 },
    outline: [apex, far, near, left],
    front: [apex, near, left],
    sides: [[apex, far, near]],
  };
}

function octahedron(): Solid {
  const radius = 27;
  return {
    numbers: 8,
    markY: 19,
    size: { w: 50, h: 56 },
    outline: regularPolygon(6, radius),
    front: regularPolygon(3, radius),
    sides: ring(3, [polar(radius, 0), polar(radius, 60), polar(radius, 120)]),
  };
}

function trapezohedron(): Solid {
  const top: Point = [0, -28];
  const shoulder: Point = [30, -4];
  const hip: Point = [30.5, 9];
  const bottom: Point = [0, 28];
  const wing: Point = [20, 8];
  const tail: Point = [0, 19];
  const rightSides = [
    [top, shoulder, hip, wing],
    [wing, hip, bottom, tail],
  ];
  return {
    numbers: 10,
    markY: -16.5,
    size: { w: 64, h: 58 },
    outline: [top, shoulder, hip, bottom, ...reflect([hip, shoulder])],
    front: [top, wing, tail, ...reflect([wing])],
    sides: [...rightSides, ...rightSides.map(reflect)],
  };
}

function dodecahedron(): Solid {
  const inner = 20.5;
  const outer = 29;
  const rim = [0, 36, 72].map((degrees) => polar(outer, degrees));
  return {
    numbers: 12,
    markY: 21.5,
    size: { w: 58, h: 60 },
    outline: regularPolygon(10, outer),
    front: regularPolygon(5, inner),
    sides: ring(5, [polar(inner, 0), ...rim, polar(inner, 72)]),
  };
}

function icosahedron(): Solid {
  const inner = 23;
  const outer = 31;
  const corner = polar(inner, 0);
  const tip = polar(outer, 60);
  const besideCorner = [corner, polar(outer, 0), tip];
  return {
    numbers: 20,
    markY: 18,
    size: { w: 56, h: 64 },
    outline: regularPolygon(6, outer),
    front: regularPolygon(3, inner),
    sides: ring(3, [corner, tip, polar(inner, 120)], besideCorner, reflect(besideCorner)),
  };
}

/** A ball cut into facets that crowd together towards its rim. */
function hundredSided(): Solid {
  const inner = 19.5;
  const outer = 31;
  const fork = polar(24.5, 0);
  const crest = polar(27.5, 13);
  const nextCrest = polar(27.5, 32);
  const rim = (...angles: number[]) => angles.map((degrees) => polar(outer, degrees));
  const besideFront = [polar(inner, 0), fork, crest, nextCrest, polar(24.5, 45), polar(inner, 45)];
  const overFork = [fork, ...reflect([crest]), ...rim(-11.25, 0, 11.25), crest];
  const overCrests = [crest, ...rim(11.25, 22.5, 33.75), nextCrest];
  return {
    numbers: 100,
    markY: -14,
    size: { w: 64, h: 64 },
    outline: regularPolygon(32, outer),
    front: regularPolygon(8, inner),
    sides: ring(8, besideFront, overFork, overCrests),
  };
}

export const SOLIDS: readonly Solid[] = [
  tetrahedron(),
  octahedron(),
  trapezohedron(),
  dodecahedron(),
  icosahedron(),
  hundredSided(),
];
