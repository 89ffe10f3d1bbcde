/** What a scripted game adds to the table's menu. */
import { BookOpen, Flag } from 'lucide-preact';
import { insist } from '../../net/socket';
import { askFirst } from '../../ui/confirm';
import { Dialog } from '../../ui/Dialog';
import { Markdown } from '../../ui/Markdown';
import { openOverlay } from '../../ui/overlays';
import type { Tool } from '../view';
import type { Sitting } from './sitting';

export function showRules(text: string): void {
  openOverlay((close) => (
    <Dialog title="How to play" onClose={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it opens at the top, and keys scroll it */}
      <div class="script-rules" tabIndex={0}>
        <Markdown text={text} />
      </div>
    </Dialog>
  ));
}

function askToResign({ link }: Sitting): void {
  askFirst({
    title: 'Resign this match?',
    consequence: 'You come last. You keep your seat for the next match.',
    verb: 'Resign',
    run: () => insist(link.act({ verb: 'resign' }, { quiet: true })),
  });
}

export function toolsOf(sitting: Sitting): Tool[] {
  const { stage, free, pieces, players } = sitting.game.value;
  const rules = sitting.rules.value;
  const myself = players?.[sitting.me.value - 1];
  const tools: Tool[] = [];
  // A tabletop has its own window for them.
  if (rules && !pieces) {
    const run = () => showRules(rules);
    tools.push({ label: 'How to play', featured: 'Rules', icon: BookOpen, keys: [], run });
  }
  if (stage === 'playing' && !free && myself && !myself.out && !sitting.link.replaying.value) {
    tools.push({ label: 'Resign', icon: Flag, keys: [], run: () => askToResign(sitting) });
  }
  return tools;
}
