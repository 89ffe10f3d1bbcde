/** A game's picture: its own, or one that is made up from its name. */
import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../protocol';
import { packFileAddress } from './address';
import { kindOf } from './words';
import './cover.css';

/** A table knows only the name of a game that has left the lobby. */
type Subject = Pick<Game, 'name'> & Partial<Game>;

function hueOf(name: string): number {
  return [...name].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
}

/** `loading="lazy"` would fetch what is several screens away, which is most of a lobby. */
function useSighted(element: RefObject<Element | null>): boolean {
  const [sighted, setSighted] = useState(false);
  useEffect(() => {
    if (sighted || !element.current) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSighted(true);
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [sighted]);
  return sighted;
}

/** Its initial on a card, between two that show its kind. */
function MadeUp({ game }: { game: Subject }) {
  const { icon: Icon } = kindOf(game);
  const [initial = '?'] = game.name.match(/[\p{L}\p{N}]/u) ?? [];
  return (
    <div class="made-up-cover" style={{ '--hue': hueOf(game.name) }}>
      <span>
        <Icon />
      </span>
      <span data-initial={initial} />
      <span>
        <Icon />
      </span>
    </div>
  );
}

export function Cover({ game }: { game: Subject }) {
  const frame = useRef<HTMLDivElement>(null);
  const sighted = useSighted(frame);
  const [unreadable, setUnreadable] = useState<string>();
  const address = game.cover && `${packFileAddress(`/packs/${game.version}/`, game.cover)}?cover`;
  const hasOwn = address && address !== unreadable;
  return (
    <div ref={frame} class="game-cover" aria-hidden>
      {hasOwn && sighted && (
        <img
          srcset={`${address}=small 1x, ${address} 1.5x`}
          alt=""
          onError={() => setUnreadable(address)}
        />
      )}
      {!hasOwn && <MadeUp game={game} />}
    </div>
  );
}
