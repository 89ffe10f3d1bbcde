/** A dialogue's nodes in columns, each as far from the opening as the shortest way to it. */
import type { DialogueNode } from './outline';

export const CARD = { width: 250, heading: 64, row: 28, across: 70, down: 18, margin: 16 };

export interface Card {
  node: DialogueNode;
  x: number;
  y: number;
}

export interface Arrow {
  from: { x: number; y: number };
  to: { x: number; y: number };
}

export function heightOf(node: DialogueNode): number {
  return CARD.heading + node.choices.length * CARD.row;
}

/** A node that no choice leads to begins a tree of its own, as one that code opens does. */
function columnsOf(nodes: readonly DialogueNode[]): Map<DialogueNode, number> {
  const byName = new Map(nodes.map((node) => [node.name, node]));
  const onward = (node: DialogueNode) =>
    [node, ...node.choices].flatMap(({ to }) => byName.get(String(to)) ?? []);
  const led = new Set(nodes.flatMap(onward));
  const openings = [
    byName.get('start') ?? [],
    nodes.filter((node) => !led.has(node)),
    nodes,
  ].flat();
  const columns = new Map<DialogueNode, number>();
  for (const opening of openings) {
    const queue: [DialogueNode, number][] = [[opening, 0]];
    for (const [node, column] of queue) {
      if (columns.has(node)) continue;
      columns.set(node, column);
      queue.push(...onward(node).map((next): [DialogueNode, number] => [next, column + 1]));
    }
  }
  return columns;
}

/** Only ways onward get an arrow. Those that go back would cross everything, and are named instead. */
function arrowsFrom(card: Card, cards: ReadonlyMap<string, Card>): Arrow[] {
  const starts = [
    { to: card.node.to, down: CARD.heading / 2 },
    ...card.node.choices.map(({ to }, index) => ({
      to,
      down: CARD.heading + (index + 0.5) * CARD.row,
    })),
  ];
  return starts.flatMap(({ to, down }) => {
    const target = cards.get(String(to));
    if (!target || target.x <= card.x) return [];
    return [
      {
        from: { x: card.x + CARD.width, y: card.y + down },
        to: { x: target.x, y: target.y + CARD.row / 2 },
      },
    ];
  });
}

export function layOutDialogue(nodes: readonly DialogueNode[]) {
  const bottoms: number[] = [];
  const cards = new Map<string, Card>();
  for (const [node, column] of columnsOf(nodes)) {
    const y = bottoms[column] ?? CARD.margin;
    cards.set(node.name, { node, x: CARD.margin + column * (CARD.width + CARD.across), y });
    bottoms[column] = y + heightOf(node) + CARD.down;
  }
  return {
    cards: [...cards.values()],
    arrows: [...cards.values()].flatMap((card) => arrowsFrom(card, cards)),
    width: 2 * CARD.margin + bottoms.length * (CARD.width + CARD.across) - CARD.across,
    height: Math.max(0, ...bottoms),
  };
}
