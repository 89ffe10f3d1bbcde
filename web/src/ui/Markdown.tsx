import { type ComponentChild, h } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Block, readMarkdown, type Span } from './markdown-blocks';
import './markdown.css';

/** The page and the window that it is in have the levels above. */
const LEVELS_ABOVE = 2;

function inline(spans: Span[]): ComponentChild[] {
  return spans.map((span) =>
    typeof span === 'string' ? span : h(span.mark, {}, inline(span.spans)),
  );
}

function row(cells: Span[][], tag: 'th' | 'td'): ComponentChild {
  return <tr>{cells.map((cell) => h(tag, {}, inline(cell)))}</tr>;
}

function element(block: Block): ComponentChild {
  switch (block.kind) {
    case 'heading':
      return h(`h${Math.min(block.level + LEVELS_ABOVE, 6)}`, {}, inline(block.spans));
    case 'paragraph':
      return <p>{inline(block.spans)}</p>;
    case 'code':
      return <pre>{block.text}</pre>;
    case 'rule':
      return <hr />;
    case 'list': {
      const items = block.items.map((item, index) => <li key={index}>{item.map(element)}</li>);
      return block.start === undefined ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
    case 'table':
      return (
        <table>
          <thead>{row(block.head, 'th')}</thead>
          <tbody>{block.rows.map((cells) => row(cells, 'td'))}</tbody>
        </table>
      );
  }
}

export function Markdown({ text }: { text: string }) {
  const elements = useMemo(() => readMarkdown(text).map(element), [text]);
  return (
    <div class="markdown" dir="auto">
      {elements}
    </div>
  );
}
