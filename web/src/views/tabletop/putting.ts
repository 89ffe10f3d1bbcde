/** The ways to put pieces in a deck or a container without dragging them there. */
import type { Action } from '../../protocol';
import { inReadingOrder } from './geometry';
import { inWords } from './items';
import { keysOf, type Scene, type Sprite } from './scene';

export interface Putting {
  label: string;
  action: Action;
}

/** The decks that could take these pieces, in reading order. */
export function decksFor(scene: Scene, items: readonly string[]): Sprite[] {
  const holdsAll = (deck: Sprite) => items.every((key) => scene.byKey.get(key)?.deck === deck.key);
  return scene.sprites
    .filter((sprite) => sprite.item.kind === 'deck' && !holdsAll(sprite))
    .sort(inReadingOrder);
}

/** As with a drop, a face-down deck takes cards face down. Else a hand's cards go either way up. */
export function puttings(scene: Scene, items: readonly string[], playsDown: boolean): Putting[] {
  const fromHand = keysOf(scene.hand).some((key) => items.includes(key));
  return decksFor(scene, items).flatMap(({ key, item }) => {
    const way = (down: boolean, words = ''): Putting => ({
      label: `On ${inWords(item)}${words}`,
      action: { verb: 'put', items, into: key, down },
    });
    const faced = (down: boolean) => way(down, down ? ', face down' : ', face up');
    if (scene.tops.get(key)?.item.down) return [faced(true)];
    return fromHand ? [faced(playsDown), faced(!playsDown)] : [way(false)];
  });
}

/** A deck's own top card can go beneath it too. */
export function underDecks(scene: Scene, items: readonly string[]): Putting[] {
  if (items.length === 0) return [];
  const decks = scene.sprites.filter(({ item }) => item.kind === 'deck').sort(inReadingOrder);
  return decks.map(({ key, item }) => {
    const down = scene.tops.get(key)?.item.down ?? true;
    return {
      label: `Under ${inWords(item)}`,
      action: { verb: 'put', items, into: key, down, bottom: true },
    };
  });
}

export function intoContainers(scene: Scene, items: readonly string[]): Putting[] {
  if (items.length === 0) return [];
  const moving = new Set(items);
  return scene.sprites
    .filter(({ key, item }) => item.kind === 'container' && !moving.has(key))
    .sort(inReadingOrder)
    .map(({ key, item }) => ({
      label: `In ${inWords(item)}`,
      action: { verb: 'put', items, into: key },
    }));
}
