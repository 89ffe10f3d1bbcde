import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Block, readMarkdown, type Span } from '../../web/src/ui/markdown-blocks';

function drawSpans(spans: Span[]): string {
  const draw = (span: Span) =>
    typeof span === 'string' ? span : `${span.mark}(${drawSpans(span.spans)})`;
  return spans.map(draw).join('');
}

function drawBlock(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `h${block.level} ${drawSpans(block.spans)}`;
    case 'paragraph':
      return drawSpans(block.spans);
    case 'code':
      return `code ${block.text}`;
    case 'rule':
      return 'rule';
    case 'list':
      return `${block.start ?? '•'}[${block.items.map((item) => item.map(drawBlock).join(' ')).join('; ')}]`;
    case 'table':
      return [block.head, ...block.rows].map((row) => row.map(drawSpans).join(',')).join(' / ');
  }
}

function read(...lines: string[]): string[] {
  return readMarkdown(lines.join('\n')).map(drawBlock);
}

test('headings, paragraphs, rules and code are told apart', () => {
  assert.deepEqual(read('# Go', 'Two take', 'turns.\r', '', '---', '```', '*a*', '```', '## End'), [
    'h1 Go',
    'Two take turns.',
    'rule',
    'code *a*',
    'h2 End',
  ]);
});

test('marks nest, and what only looks like one stays as it was typed', () => {
  assert.deepEqual(read('**a *b* c** *d* _e_ __f__ `*g*` ***h***'), [
    'strong(a em(b) c) em(d) em(e) strong(f) code(*g*) strong(em(h))',
  ]);
  assert.deepEqual(read('2 * 3 * 4, snake_case_name, \\*not\\*, <b>tag</b>, **open'), [
    '2 * 3 * 4, snake_case_name, *not*, <b>tag</b>, **open',
  ]);
});

test('lists nest, run on over lines and keep their first number', () => {
  assert.deepEqual(
    read('3. Deal', 'two each', '   - up', '   - down', '', '4. Bet', '- Fold', '', 'Done'),
    ['3[Deal two each •[up; down]; Bet]', '•[Fold]', 'Done'],
  );
});

test('a table needs its ruled line', () => {
  assert.deepEqual(
    read('Hands', '| Hand | Pays |', '| --- | --: |', '| **Pair** | 1 \\| 2 |', '', 'a | b'),
    ['Hands', 'Hand,Pays / strong(Pair),1 | 2', 'a | b'],
  );
});

test('endless nesting is read as text', () => {
  assert.match(read(`${'- '.repeat(20_000)}x`)[0] ?? '', /^(•\[){6}- - /);
});
