/** Draws a board from plain data. It knows nothing of tables, turns or rules. */
import type { Point } from '../../tabletop/geometry';
import type { Entity, Ground, Square, Team } from '../items';
import { type Grid, middleOf, TILE } from './grid';
import {
  around,
  emblemOf,
  fillRounded,
  INK,
  type Pen,
  paintTag,
  roleOf,
  strokeEdged,
} from './inks';
import { paintNetwork, paintZone, washSquares, type Zone } from './marks';
import type { Look, Sprites } from './sprites';

/** An entity, perhaps caught in mid-movement. */
export interface Figure extends Entity {
  /** Its middle, when that is not its square's. */
  place?: Point;
  opacity?: number;
  scale?: number;
}

export interface Picture {
  ground: Grid & Pick<Ground, 'piles' | 'squares'>;
  figures: readonly Figure[];
  networks?: readonly { team: Team; squares: ReadonlySet<Square> }[];
  /** All else is in fog. */
  sight?: ReadonlySet<Square>;
  /** They lie over buildings and under units. */
  zones?: readonly Zone[];
  /** Draws between the zones and the units. */
  under?(pen: Pen): void;
  over?(pen: Pen): void;
  /** It will be different in the next frame. */
  isMoving?: boolean;
}

const HALF = TILE / 2;
const BARE_GROUND = '#39424d';
const FOG = 'rgb(14 18 34 / 58%)';

function healthColour(share: number): string {
  if (share > 0.6) return INK.heal;
  return share > 0.3 ? INK.warning : INK.attack;
}

function paintBar(pen: Pen, y: number, share: number, colour: string): void {
  fillRounded(pen, INK.dark, [-27, y, 54, 7], 3.5);
  fillRounded(pen, colour, [-25.5, y + 1.5, Math.max(3, 51 * Math.min(share, 1)), 4], 2);
}

/** One frame's drawing. The pen is in board units, and `side` is a square's in real pixels. */
export class Painter {
  /** Whether anything that it drew has frames of its own. */
  sawAnimation = false;

  constructor(
    private readonly pen: Pen,
    private readonly sprites: Sprites,
    private readonly side: number,
    private readonly ms: number,
    private readonly isVisible: (middle: Point) => boolean,
  ) {}

  paint(picture: Picture): void {
    const { pen, sprites } = this;
    const { ground, sight } = picture;
    const layerOf = ({ type }: Figure) => sprites.types.get(type)?.layer ?? 0;
    const figures = picture.figures
      .filter((figure) => this.isVisible(figure.place ?? middleOf(ground, figure.at)))
      .sort((a, b) => layerOf(a) - layerOf(b) || Number(!!a.place) - Number(!!b.place));
    const units = figures.filter((figure) => this.isUnit(figure));
    const fixtures = figures.filter((figure) => !this.isUnit(figure));

    this.paintGround(ground);
    for (const figure of fixtures) this.paintFigure(ground, figure);
    for (const { team, squares } of picture.networks ?? []) {
      paintNetwork(pen, ground, squares, sprites.colourOf(team));
    }
    for (const figure of fixtures) this.paintBadges(ground, figure);
    if (sight)
      washSquares(
        pen,
        ground,
        [...ground.squares.keys()].filter((at) => !sight.has(at)),
        FOG,
      );
    for (const zone of picture.zones ?? []) paintZone(pen, ground, zone);
    picture.under?.(pen);
    for (const figure of units) this.paintFigure(ground, figure);
    for (const figure of units) this.paintBadges(ground, figure);
    for (const figure of figures) this.paintCapture(ground, figure);
    picture.over?.(pen);
  }

  private isUnit(figure: Figure): boolean {
    const type = this.sprites.types.get(figure.type);
    return type !== undefined && roleOf(type) === 'unit';
  }

  private paintSprite(look: Look, { x, y }: Point, side = TILE): void {
    const bitmap = this.sprites.bitmap(look, this.side, this.ms);
    if (bitmap) this.pen.drawImage(bitmap, x - side / 2, y - side / 2, side, side);
    this.sawAnimation ||= this.sprites.isAnimated(look.type);
  }

  private paintGround(ground: Picture['ground']): void {
    const { pen } = this;
    const [width, height] = [ground.width * TILE, ground.height * TILE];
    pen.fillStyle = BARE_GROUND;
    pen.fillRect(0, 0, width, height);
    ground.squares.forEach((pile, square) => {
      const middle = middleOf(ground, square);
      if (!this.isVisible(middle)) return;
      for (const type of ground.piles[pile] ?? []) this.paintSprite({ type, team: 0 }, middle);
    });
    pen.fillStyle = 'rgb(0 0 0 / 11%)';
    for (let x = TILE; x < width; x += TILE) pen.fillRect(x - 0.6, 0, 1.2, height);
    for (let y = TILE; y < height; y += TILE) pen.fillRect(0, y - 0.6, width, 1.2);
  }

  private paintFigure(grid: Grid, figure: Figure): void {
    const { type, team, place = middleOf(grid, figure.at), opacity = 1, scale = 1 } = figure;
    const { products, attacks, move } = this.sprites.types.get(type) ?? {};
    const isSpent = figure.done && Boolean(products || attacks || move);
    this.pen.globalAlpha = opacity;
    this.paintSprite({ type, team, isSpent }, place, TILE * scale);
    this.pen.globalAlpha = 1;
  }

  private paintEmblem(team: Team, at: Point, scale: number): void {
    const { pen } = this;
    const shape = new Path2D(emblemOf(team));
    around(pen, at, () => {
      pen.scale(scale, scale);
      pen.lineJoin = 'round';
      pen.lineWidth = 5;
      pen.strokeStyle = INK.dark;
      pen.stroke(shape);
      pen.fillStyle = this.sprites.colourOf(team);
      pen.fill(shape);
    });
  }

  private paintBadges(grid: Grid, figure: Figure): void {
    const { pen, sprites } = this;
    const { team, health, cargo, effects, fuel, shots } = figure;
    const type = sprites.types.get(figure.type);
    const isUnit = this.isUnit(figure);
    const share = health / sprites.mode.maxHealth;
    around(pen, figure.place ?? middleOf(grid, figure.at), () => {
      pen.globalAlpha = figure.opacity ?? 1;
      if (team > 0) this.paintEmblem(team, { x: isUnit ? -22 : 23, y: -22 }, isUnit ? 0.75 : 0.55);
      if (type?.attackable && Math.ceil(health) < sprites.mode.maxHealth && health > 0) {
        paintBar(pen, HALF - 8, share, healthColour(share));
        paintTag(pen, `${Math.ceil(health)}`, { x: 18, y: 15 }, INK.light, 17);
      }
      if (cargo) {
        fillRounded(pen, INK.dark, [-31, -2, 26, 26], 6);
        this.paintSprite(cargo, { x: -18, y: 11 }, 24);
      }
      const isDry = type?.attacks?.some(({ ammunition }, at) => ammunition && shots?.[at] === 0);
      const isLow = type?.fuel && fuel !== undefined && fuel <= type.fuel / 4;
      if (isDry || isLow) paintTag(pen, '!', { x: 24, y: -4 }, INK.warning, 15);
      if (effects?.length) paintTag(pen, '✦', { x: 0, y: -25 }, '#d9b8ff', 11);
    });
  }

  /** A dial in the taker's colour, over whatever stands there. */
  private paintCapture(grid: Grid, { capture, type, at }: Figure): void {
    const needed = this.sprites.types.get(type)?.toCapture;
    if (!capture || !needed) return;
    const { pen } = this;
    const { x, y } = middleOf(grid, at);
    const top = -Math.PI / 2;
    fillRounded(pen, INK.dark, [x + 8, y - 32, 24, 24], 12);
    pen.beginPath();
    pen.arc(x + 20, y - 20, 10, 0, 2 * Math.PI);
    strokeEdged(pen, INK.light, 1.5);
    pen.beginPath();
    pen.moveTo(x + 20, y - 20);
    pen.arc(x + 20, y - 20, 9, top, top + (2 * Math.PI * capture.points) / needed);
    pen.fillStyle = this.sprites.colourOf(capture.by);
    pen.fill();
  }
}
