import { Play } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { playNow } from '../lobby/play-now';
import type { Game } from '../protocol';
import { toast } from '../ui/toast';

export function PlayNowButton({ game }: { game: Game }) {
  const [starting, setStarting] = useState(false);
  async function play() {
    if (starting) return;
    setStarting(true);
    await playNow(game).catch((error: Error) => toast(error.message));
    setStarting(false);
  }
  return (
    <button type="button" class="button primary grow" aria-busy={starting} onClick={play}>
      <Play size={15} fill="currentColor" />
      Play now
    </button>
  );
}
