/** The transcript, as the table's log and this browser's own remarks give it. */
import type { LogLine } from '../../protocol';
import type { Block, Span, StoryEvent } from './items';

export interface Paragraph {
  key: string;
  seq: number;
  style?: Block['style'] | 'echo';
  spans: Span[];
}

/** Something that the log does not have, such as a refusal. It follows the action `seq`. */
export interface Remark {
  seq: number;
  style: 'echo' | 'note' | 'error';
  text: string;
}

function blocksOf({ by, events }: LogLine): Omit<Paragraph, 'key' | 'seq'>[] {
  // A story tells of its own undoing, in its own words.
  const narrated = events.some(({ kind }) => kind === 'story');
  return events.flatMap((general): Omit<Paragraph, 'key' | 'seq'>[] => {
    const event = general as StoryEvent;
    if (event.kind === 'echo') return [{ style: 'echo', spans: [{ text: event.line }] }];
    if (event.kind === 'story') return event.blocks;
    const told = general.text && !(narrated && general.kind === 'undo');
    return told
      ? [{ style: 'note', spans: [{ text: `${by?.nick ?? 'The table'} ${general.text}.` }] }]
      : [];
  });
}

/** What came before somebody sat down was told to another character, as "you". */
export function sinceArrival(lines: readonly LogLine[], seat: number | null): readonly LogLine[] {
  const isMine = (event: StoryEvent) => event.kind === 'story' && event.begins === seat;
  const first = lines.findIndex(({ events }) => events.some((each) => isMine(each as StoryEvent)));
  return first > 0 ? lines.slice(first) : lines;
}

export function paragraphsOf(lines: readonly LogLine[], remarks: readonly Remark[]): Paragraph[] {
  const logged = lines.flatMap((line) =>
    blocksOf(line).map((block, index) => ({
      ...block,
      key: `${line.seq}.${index}`,
      seq: line.seq,
    })),
  );
  const local = remarks.map(({ seq, style, text }, index) => ({
    key: `remark.${index}`,
    seq,
    style,
    spans: [{ text }],
  }));
  return [...logged, ...local].sort((a, b) => a.seq - b.seq);
}

export function textOf({ spans }: Paragraph): string {
  return spans.map((span) => ('text' in span ? span.text : '')).join('');
}
