/** Asks how many to peek at, cut off or draw. */
import type { Closable } from '../../../../ui/overlays';
import type { TableProps } from '../../ui/part';
import { isHolder } from '../holders/contents';
import { CountDialog } from './CountDialog';

const MOST_PEEKED = 100;

const WORDS = {
  peek: { title: 'Peek at the top of', verb: 'Peek', each: 'Peek at' },
  cut: { title: 'Cut a pile off', verb: 'Cut', each: 'Cut off' },
  draw: { title: 'Draw from', verb: 'Draw', each: 'Draw' },
};

interface TopDialogProps extends TableProps, Closable {
  verb: keyof typeof WORDS;
  holder: string;
}

export function TopDialog({ table, verb, holder, onClose }: TopDialogProps) {
  const item = table.scene.value.byKey.get(holder)?.item;
  const held = (item && isHolder(item) && item.count) || 1;
  const most = { peek: Math.min(held, MOST_PEEKED), cut: held - 1, draw: held }[verb];
  const apart = verb === 'cut' || undefined;
  const words = WORDS[verb];
  return (
    <CountDialog
      title={`${words.title} ${item?.name ?? 'the deck'}`}
      label="How many"
      verb={words.verb}
      initial={apart ? Math.floor(held / 2) : 1}
      most={most}
      usual={[1, 2, 3, 5, 7, 10]}
      describe={(count) => `${words.each} ${count}`}
      onChoose={(count) => void table.link.act({ verb, items: [holder], count, apart })}
      onClose={onClose}
    />
  );
}
