/** Each character's dialogue as a graph. A node or a choice leads to its source. */
import { MessagesSquare } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { EmptyState } from '../../ui/status';
import type { OpenDraft } from '../draft';
import type { PageProps } from '../editors';
import { type Arrow, CARD, type Card, heightOf, layOutDialogue } from './dialogue-layout';
import { type DialogueChoice, type DialogueNode, showSource, useOutline } from './outline';
import { Sheet } from './Sheet';

const WORKED_OUT = '(worked out in play)';

function curve({ from, to }: Arrow): string {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

function notesOn({
  once,
  conditional,
  to,
}: Pick<DialogueChoice, 'once' | 'conditional' | 'to'>): string {
  return [conditional && 'if', once && 'once', to && `→ ${to === true ? '?' : to}`]
    .filter(Boolean)
    .join(' ');
}

function NodeCard({ draft, card }: { draft: OpenDraft; card: Card }) {
  const { node, x, y } = card;
  return (
    <section
      class="dialogue-node"
      aria-label={node.name}
      style={{ left: x, top: y, width: CARD.width, height: heightOf(node) }}
    >
      <button
        type="button"
        class="dialogue-says"
        style={{ height: CARD.heading }}
        title={node.text}
        onClick={() => showSource(draft, node.place)}
      >
        <strong>{node.name}</strong> <span class="hint">{notesOn(node)}</span>
        <span>{node.text}</span>
      </button>
      {node.choices.map((choice, index) => (
        <button
          key={index}
          type="button"
          class="row dialogue-choice"
          style={{ height: CARD.row }}
          title={choice.text}
          onClick={() => showSource(draft, choice.place)}
        >
          <span class="grow clipped">{choice.text ?? WORKED_OUT}</span>
          <span class="hint clipped">{notesOn(choice)}</span>
        </button>
      ))}
    </section>
  );
}

function Graph({ draft, nodes }: { draft: OpenDraft; nodes: DialogueNode[] }) {
  const { cards, arrows, width, height } = layOutDialogue(nodes);
  return (
    <div class="outline-drawing" style={{ width, height }}>
      <svg width={width} height={height} aria-hidden="true">
        <marker id="leads-to" orient="auto" refX="6" refY="2.5" markerWidth="6" markerHeight="5">
          <path d="M0 0 6 2.5 0 5z" />
        </marker>
        {arrows.map((arrow, index) => (
          <path key={index} class="plain" d={curve(arrow)} marker-end="url(#leads-to)" />
        ))}
      </svg>
      {cards.map((card) => (
        <NodeCard key={card.node.name} draft={draft} card={card} />
      ))}
    </div>
  );
}

export function DialoguesPage({ draft }: PageProps) {
  const { outline, problem } = useOutline(draft);
  const [chosen, setChosen] = useState<string>();
  const dialogues = outline?.dialogues ?? [];
  const dialogue = dialogues.find(({ id }) => id === chosen) ?? dialogues[0];
  const chooser = dialogue && (
    <select
      class="field"
      aria-label="Character"
      value={dialogue.id}
      onChange={(event) => setChosen(event.currentTarget.value)}
    >
      {dialogues.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
  const none = outline && <EmptyState icon={MessagesSquare}>Nobody has a dialogue yet.</EmptyState>;
  return (
    <Sheet title="Dialogues" tools={chooser} problem={problem}>
      {dialogue ? <Graph draft={draft} nodes={dialogue.nodes} /> : none}
    </Sheet>
  );
}
