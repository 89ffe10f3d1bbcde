/** Paints a deck's frame around the origin. Its top cards are sprites of their own. */
import { centreOf, type Size, sizeOf } from '../geometry';
import { countTab } from '../hits';
import type { Deck } from '../items';
import { type Context, fill, roundedPath, stroke, write } from './canvas';

const RIM = 16;
const CORNER = 15;
const THICKEST_STACK = 6;
const LEATHER = '#3a2718';
const BRASS = '#d9b672';

function paintFrame(context: Context, { w, h, count }: Deck, outline?: string): void {
  roundedPath(context, w, h, CORNER);
  fill(context, 'rgb(0 0 0 / 16%)');
  if (outline) stroke(context, outline, 6);
  roundedPath(context, w - 9, h - 9, CORNER - 4);
  stroke(context, LEATHER, 9);
  context.setLineDash([4, 3]);
  stroke(context, 'rgb(217 182 114 / 60%)', 1);
  if (count === 0) {
    roundedPath(context, w - 2 * RIM - 8, h - 2 * RIM - 8, 6);
    stroke(context, 'rgb(255 255 255 / 22%)', 1.5);
  }
  context.setLineDash([]);
}

/** The edges of the cards beneath the top one. */
function paintStack(context: Context, count: number, card: Size): void {
  const layers = Math.min(Math.ceil(Math.sqrt(count - 1) * 0.6), THICKEST_STACK);
  for (let layer = layers; layer > 0; layer--) {
    context.save();
    context.translate(layer * 0.7, layer * 1.4);
    roundedPath(context, card.w, card.h, 7);
    fill(context, '#f3ecdc');
    stroke(context, 'rgb(60 40 20 / 55%)', 0.5);
    context.restore();
  }
}

function paintCount(context: Context, deck: Deck, outline?: string): void {
  const tab = countTab(deck);
  const { w, h } = sizeOf(tab);
  context.translate(0, centreOf(tab).y);
  roundedPath(context, w, h, h / 2);
  fill(context, LEATHER);
  stroke(context, outline ?? BRASS, outline ? 3 : 1);
  // The count of a deck that has been turned over would read upside down: a 6 for a 9.
  if (context.getTransform().a < -0.001) context.rotate(Math.PI);
  write(context, String(deck.count), 17, '#f8eedc');
}

export function paintDeck(context: Context, deck: Deck, top?: Size, outline?: string): void {
  paintFrame(context, deck, outline);
  if (top) paintStack(context, deck.count, top);
  paintCount(context, deck, outline);
}
