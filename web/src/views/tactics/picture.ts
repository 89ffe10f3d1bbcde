/** Puts together what the board shows: the position, the player's choices and the beat in hand. */
import { clamp, ORIGIN } from '../tabletop/geometry';
import { reducedMotion } from '../tabletop/reduced-motion';
import { expand, middleOf, ring } from './board/grid';
import { around, INK, type Pen, paintTag } from './board/inks';
import { paintCursor, paintPath, paintSights, washSquares, type Zone } from './board/marks';
import type { Figure, Picture } from './board/painter';
import { aimedOffers, type Choice, offersAt, pathTo, reachOf } from './choice';
import { paintEvent, poseOf } from './effects';
import type { Danger, EntityKey, Offer, Square } from './items';
import { isHostile, type Position, typeOf } from './position';
import type { Post } from './post';
import type { Beat } from './theatre';
import { amountOf, signed } from './words';

function dangerZones(dangers: Danger[], colour: string): Zone[] {
  const squaresOf = (kind: Danger['kind']) =>
    new Set(dangers.flatMap((one) => (one.kind === kind ? [...expand(one.squares)] : [])));
  return [
    { squares: squaresOf('move'), colour: INK.warning, style: 'outlined' },
    { squares: squaresOf('attack'), colour, style: 'hatched' },
  ];
}

function threatZones(position: Position): Zone[] {
  const hostile = [...position.dangers].filter(([key]) =>
    isHostile(position, position.entities.get(key)?.team ?? 0),
  );
  return dangerZones(
    hostile.map(([, danger]) => danger),
    INK.attack,
  );
}

/** Where it can go, and from its least to its greatest range around where it would stand. */
function choiceZones(position: Position, { unit = '', armed }: Choice, offer?: Offer): Zone[] {
  const [entity, type] = [position.entities.get(unit), typeOf(position, unit)];
  if (!entity || !type) return [];
  const { stops } = reachOf(position.offers.get(unit));
  const { attacks = [], modifications = [] } = type;
  const picked = (armed?.do === 'modify' ? modifications : attacks)[armed?.which ?? -1];
  const ranges = picked ? [picked] : attacks.filter(({ max }) => max > 1 || stops.size === 0);
  const from = offer?.order.to ?? entity.at;
  const range = ranges.flatMap(({ min, max }) => [...ring(position.ground, from, min, max)]);
  const zones: Zone[] = [
    { squares: armed ? new Set() : stops, colour: INK.move, style: 'filled' },
    { squares: new Set(range), colour: INK.attack, style: armed ? 'filled' : 'outlined' },
  ];
  const splash = offer?.order.do === 'attack' && attacks[offer.order.which ?? 0]?.splash;
  if (!splash || offer.aim === undefined) return zones;
  const squares = ring(position.ground, offer.aim, 0, splash);
  return [...zones, { squares, colour: INK.warning, style: 'hatched' }];
}

function paintForecast(pen: Pen, position: Position, { order, hits = [], counter }: Offer): void {
  const tag = (square: Square | undefined, damage: number, isFatal?: boolean) => {
    if (square === undefined) return;
    const { x, y } = middleOf(position.ground, square);
    const colour = damage < 0 ? INK.heal : isFatal ? INK.path : INK.light;
    paintTag(pen, signed(-damage), { x, y: y - 22 }, colour, 22);
  };
  for (const { target, damage, kills } of hits)
    tag(position.entities.get(target)?.at, damage, kills);
  if (counter) tag(order.to ?? position.entities.get(order.unit)?.at, counter);
}

function paintTargets(pen: Pen, position: Position, choice: Choice): void {
  for (const { aim, hits, order } of aimedOffers(position, choice)) {
    if (aim === undefined || (order.at !== undefined && choice.armed)) continue;
    const isHarmful = hits?.some(({ damage }) => damage >= 0);
    paintSights(pen, middleOf(position.ground, aim), isHarmful ? INK.attack : INK.heal);
  }
}

/** On the top edge of each network, once for a network and not for each member. */
function paintPools(pen: Pen, { networks, ground, mode }: Position): void {
  for (const { squares, pool, income = [], team } of networks.values()) {
    if (!pool || ![...pool, ...income].some(Boolean)) continue;
    const { x, y } = middleOf(ground, Math.max(...expand(squares)));
    const parts = mode.resources.map((_, at) => amountOf(pool[at], income[at]));
    const used = parts.slice(0, parts.findLastIndex((part) => part !== '0') + 1);
    const colour = team > 0 ? INK.path : INK.light;
    paintTag(pen, used.join(' · '), { x, y: Math.max(9, y - 36) }, colour, 18);
  }
}

function paintHeat(pen: Pen, { ground }: Position, heat: ReadonlyMap<Square, number>): void {
  const [least, most] = [Math.min(...heat.values()), Math.max(...heat.values())];
  for (const [square, score] of heat) {
    const share = (score - least) / (most - least || 1);
    washSquares(pen, ground, [square], `hsl(${260 - share * 210} 90% ${35 + share * 25}% / 62%)`);
    const { x, y } = middleOf(ground, square);
    paintTag(pen, `${Number(score.toPrecision(3))}`, { x, y: y + 22 }, INK.light, 13);
  }
}

function figuresOf(position: Position, beat: Beat | null, share: number): Map<EntityKey, Figure> {
  const figures = new Map<EntityKey, Figure>(position.entities);
  for (const event of beat?.events ?? []) {
    const [key = '', pose] = poseOf(position, event, share) ?? [];
    const figure = figures.get(key);
    if (figure) figures.set(key, { ...figure, ...pose });
  }
  return figures;
}

export function pictureOf(post: Post, position: Position, now: number): Picture {
  const { ground } = position;
  const beat = post.theatre.beat.value;
  const isStill = reducedMotion.value;
  const share = beat ? clamp((now - beat.start) / beat.ms, 0, 1) : 0;
  const choice = post.theatre.isBusy.value ? {} : post.choice.value;
  const [offer] = choice.aim === undefined ? [] : offersAt(position, choice, choice.aim);
  const figures = figuresOf(position, isStill ? null : beat, share);
  const chosen = figures.get(choice.unit ?? '');
  const to = offer?.order.to;
  const ghosts = chosen && to !== undefined ? [{ ...chosen, at: to, opacity: 0.6 }] : [];
  const marked = [...post.marked.value].flatMap((key) => position.dangers.get(key) ?? []);
  const [cursor, heat] = [post.cursor.value, post.heat.value];

  return {
    ground,
    figures: [...figures.values(), ...ghosts],
    networks: [...position.networks.values()].map(({ team, squares }) => {
      return { team, squares: expand(squares) };
    }),
    sight: position.sight && expand(position.sight.squares),
    zones: [
      ...choiceZones(position, choice, offer),
      ...(post.showsThreats.value ? threatZones(position) : []),
      ...dangerZones(marked, '#ff5fd2'),
    ],
    isMoving: beat !== null && !isStill,
    under(pen) {
      if (heat) paintHeat(pen, position, heat);
      if (to === undefined) return;
      paintPath(pen, ground, pathTo(reachOf(position.offers.get(choice.unit ?? '')), to));
    },
    over(pen) {
      paintPools(pen, position);
      paintTargets(pen, position, choice);
      if (!beat) paintCursor(pen, middleOf(ground, cursor), INK.light);
      if (chosen) paintCursor(pen, middleOf(ground, chosen.at), INK.path);
      if (offer) paintForecast(pen, position, offer);
      for (const event of beat?.events ?? []) {
        around(pen, ORIGIN, () => paintEvent(pen, position, event, isStill ? 0.6 : share));
      }
    },
  };
}
