/** Play by keyboard: a cursor on the board, and a key for each command. */
import { ARROWS, chordOf, isForSomethingElse } from '../../ui/keys';
import { times } from '../tabletop/geometry';
import { stepped } from './board/grid';
import { keyCommands } from './commands';
import type { Post } from './post';
import { openActionMenu } from './ui/Orders';

const LONG_STRIDE = 5;

/** What a key does, if it is one of a battle's. */
function meaningOf(post: Post, event: KeyboardEvent): (() => void) | undefined {
  const ground = post.theatre.shown.peek()?.ground;
  if (!ground) return undefined;
  const chord = chordOf(event);
  const arrow = ARROWS[chord.replace('Shift+', '')];
  const isOnBoard = event.target === post.canvas.current || event.target === document.body;
  const isInView = event.target instanceof Element && event.target.closest('.tactics button');
  if (arrow && (isOnBoard || isInView)) {
    const by = times(arrow, event.shiftKey ? LONG_STRIDE : 1);
    return () => {
      post.canvas.current?.focus();
      post.visit(stepped(ground, post.cursor.peek(), by));
    };
  }
  if (event.repeat) return undefined;
  if (isOnBoard && (chord === 'Enter' || chord === ' ')) {
    return () =>
      post.theatre.isBusy.peek() && !post.isMyTurn.peek()
        ? post.theatre.skip()
        : post.tap(post.cursor.peek());
  }
  if (chord === 'Escape') return () => post.back();
  if (chord === 'M') return () => openActionMenu(post);
  return keyCommands(post).find(({ keys }) => keys?.includes(chord))?.run;
}

/** Returns the function that stops listening. */
export function listenToKeys(post: Post): () => void {
  function press(event: KeyboardEvent): void {
    if (isForSomethingElse(event) || post.isCurtained.peek()) return;
    const run = meaningOf(post, event);
    if (!run) return;
    event.preventDefault();
    run();
  }
  window.addEventListener('keydown', press);
  return () => window.removeEventListener('keydown', press);
}
