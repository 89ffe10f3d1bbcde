/** One person's reading of a story: what they see, what they have been told, and what they type. */
import { computed, effect, signal, untracked } from '@preact/signals';
import type { GameEvent } from '../../protocol';
import { mediaSignal } from '../../ui/media';
import type { Frame, TableChange, TableLink } from '../view';
import { type StoryEvent, sceneOf } from './items';
import { type Paragraph, paragraphsOf, type Remark, sinceArrival, textOf } from './paragraphs';
import { Teller } from './teller';

const UNNAMED_SAVE = 'Saved game';
const stillness = mediaSignal('(prefers-reduced-motion: reduce)');

export class Reading {
  readonly scene;
  readonly teller = new Teller(() => stillness.peek());
  /** Counts my commands, each of which means that I have read all before it. */
  readonly commands = signal(0);
  /** For screen readers, who get each passage whole and at once. */
  readonly spoken = signal<readonly Paragraph[]>([]);
  readonly paragraphs;
  readonly history;

  private readonly remarks = signal<readonly Remark[]>([]);
  /** What came after this action is told; what came before is just there. Null until the log comes. */
  private tellAfter: number | null = null;
  private unanswered = 0;
  private readonly heard = new Set<string>();

  constructor(
    private readonly link: TableLink,
    private readonly frame: Frame,
  ) {
    this.scene = signal(sceneOf(link.items));
    this.paragraphs = computed(() => {
      const until = frame.replayed.value ?? Number.POSITIVE_INFINITY;
      const past = frame.log.lines.value.filter(({ seq }) => seq <= until);
      const all = paragraphsOf(sinceArrival(past, link.seat.value), this.remarks.value);
      return all.filter(({ seq }) => seq <= until);
    });
    this.history = computed(() =>
      this.paragraphs.value.filter(({ style }) => style === 'echo').map(textOf),
    );
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stopListening = this.link.listen((change) => this.follow(change));
    const stopTelling = effect(() => {
      const paragraphs = this.paragraphs.value;
      untracked(() => this.tell(paragraphs));
    });
    this.scene.value = sceneOf(this.link.items);
    return () => {
      stopListening();
      stopTelling();
      this.teller.stop();
    };
  }

  async type(line: string): Promise<void> {
    this.teller.finish();
    this.commands.value++;
    this.unanswered++;
    const refusal = await this.link.act({ verb: 'type', text: line }, { quiet: true });
    this.unanswered--;
    if (!refusal) return;
    this.remark('echo', line);
    this.remark('error', refusal.message);
  }

  private remark(style: Remark['style'], text: string): void {
    const seq = this.frame.log.lines.peek().at(-1)?.seq ?? 0;
    this.remarks.value = [...this.remarks.peek(), { seq, style, text }];
  }

  private tell(paragraphs: readonly Paragraph[]): void {
    if (paragraphs.length === 0 && this.tellAfter === null) return;
    // Somebody who has typed nothing yet has the opening told to them, even after a reload.
    const isNew = !paragraphs.some(({ style }) => style === 'echo');
    this.tellAfter ??= isNew ? 0 : (paragraphs.at(-1)?.seq ?? 0);
    const after = this.link.replaying.peek() ? Number.POSITIVE_INFINITY : this.tellAfter;
    const isPast = ({ seq, key }: Paragraph) => seq <= after && !key.startsWith('remark');
    this.teller.take(paragraphs, isPast);

    const news = paragraphs.filter((each) => !isPast(each) && !this.heard.has(each.key));
    for (const { key } of news) this.heard.add(key);
    if (news.length > 0) this.spoken.value = news.filter(({ style }) => style !== 'echo');
  }

  private follow(change: TableChange): void {
    if (change.kind !== 'reset' && change.kind !== 'update') return;
    this.scene.value = sceneOf(this.link.items);
    // My other tabs hear the same request, and only the one that typed it may carry it out.
    if (change.kind === 'reset' || this.unanswered === 0) return;
    for (const event of change.update.events ?? []) {
      this.doAsAsked(event).catch((error: Error) => this.remark('error', error.message));
    }
  }

  private async doAsAsked(general: GameEvent): Promise<void> {
    const event = general as StoryEvent;
    if (event.kind !== 'ask') return;
    if (event.do === 'save') {
      const name = event.name || UNNAMED_SAVE;
      await this.frame.save(name);
      this.remark('note', `Saved as “${name}”. Saves, in the table’s menu, can download it.`);
    } else if (event.do === 'load') {
      await this.frame.load(event.name ?? '');
    } else {
      this.remark(
        'note',
        'The story keeps your place. Close this tab, and come back when you like.',
      );
    }
  }
}
