/** Reads the Markdown that rules are written in. Whatever it does not know, HTML included, is text. */

export type Span = string | { mark: 'strong' | 'em' | 'code'; spans: Span[] };

export type Block =
  | { kind: 'heading'; level: number; spans: Span[] }
  | { kind: 'paragraph'; spans: Span[] }
  | { kind: 'code'; text: string }
  | { kind: 'rule' }
  /** Without `start`, it has bullets. */
  | { kind: 'list'; start?: number; items: Block[][] }
  | { kind: 'table'; head: Span[][]; rows: Span[][][] };

const HEADING = /^(#{1,6}) +(.*)/;
const ITEM = /^ {0,3}(?:[-*+]|(\d{1,9})[.)]) +/;
const FENCE = /^```/;
const RULE = /^(-{3,}|\*{3,}|_{3,})\s*$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: ]+$/;
const DEEPEST_LIST = 6;

/** The lengths are bounded, so that marks that are never closed cost little. */
const MARKED = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /`(?<code>[^`]{1,400})`/,
    /\*\*(?<strong>\S.{0,400}?)(?<!\s)\*\*(?!\*)/,
    /\b__(?<strongToo>\S.{0,400}?)(?<!\s)__\b/,
    /\*(?<em>[^\s*].{0,400}?)(?<![\s*])\*(?!\*)/,
    /\b_(?<emToo>[^\s_].{0,400}?)(?<!\s)_\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

function spanOf(groups: Record<string, string | undefined>): Span {
  const { escaped, code, strongToo, strong = strongToo, emToo, em = emToo } = groups;
  if (code) return { mark: 'code', spans: [code] };
  if (strong) return { mark: 'strong', spans: readSpans(strong) };
  return em ? { mark: 'em', spans: readSpans(em) } : (escaped ?? '');
}

function readSpans(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const match of text.matchAll(MARKED)) {
    spans.push(text.slice(from, match.index), spanOf(match.groups ?? {}));
    from = match.index + match[0].length;
  }
  return [...spans, text.slice(from)].filter(Boolean);
}

function readCells(line: string): Span[][] {
  const cells = line.trim().replace(/^\||\|$/g, '');
  return cells.split(/(?<!\\)\|/).map((cell) => readSpans(cell.trim()));
}

class Reader {
  private at = 0;

  constructor(
    private readonly lines: string[],
    private readonly depth: number,
  ) {}

  blocks(): Block[] {
    const blocks: Block[] = [];
    for (this.skipBlanks(); this.at < this.lines.length; this.skipBlanks())
      blocks.push(this.block());
    return blocks;
  }

  private get line(): string {
    return this.lines[this.at] ?? '';
  }

  private take(): string {
    return this.lines[this.at++] ?? '';
  }

  private takeWhile(fits: (line: string) => boolean): string[] {
    const from = this.at;
    while (this.at < this.lines.length && fits(this.line)) this.at++;
    return this.lines.slice(from, this.at);
  }

  private skipBlanks(): void {
    this.takeWhile((line) => !line.trim());
  }

  private atTable(): boolean {
    return this.line.includes('|') && TABLE_RULE.test(this.lines[this.at + 1] ?? '');
  }

  private atMoreText(): boolean {
    const startsBlock = [HEADING, ITEM, FENCE, RULE].some((start) => start.test(this.line));
    return this.line.trim() !== '' && !startsBlock && !this.atTable();
  }

  private block(): Block {
    if (FENCE.test(this.line)) return this.code();
    if (this.atTable()) return this.table();
    if (ITEM.test(this.line) && this.depth < DEEPEST_LIST) return this.list();
    const first = this.take();
    const [, hashes, title = ''] = first.match(HEADING) ?? [];
    if (hashes) return { kind: 'heading', level: hashes.length, spans: readSpans(title) };
    if (RULE.test(first)) return { kind: 'rule' };
    const lines = [first, ...this.takeWhile(() => this.atMoreText())];
    return { kind: 'paragraph', spans: readSpans(lines.map((line) => line.trim()).join(' ')) };
  }

  private code(): Block {
    this.take();
    const text = this.takeWhile((line) => !FENCE.test(line)).join('\n');
    this.take();
    return { kind: 'code', text };
  }

  private table(): Block {
    const head = readCells(this.take());
    this.take();
    return {
      kind: 'table',
      head,
      rows: this.takeWhile((line) => line.includes('|')).map(readCells),
    };
  }

  private list(): Block {
    const numberOf = (line: string) => line.match(ITEM)?.[1];
    const first = numberOf(this.line);
    const items: Block[][] = [];
    while (ITEM.test(this.line) && !numberOf(this.line) === !first) items.push(this.item());
    return { kind: 'list', items, ...(first && { start: Number(first) }) };
  }

  /** An item goes on for as long as lines are indented further than it, or run on from its text. */
  private item(): Block[] {
    const indent = this.line.search(/\S/);
    const marker = this.line.match(ITEM)?.[0].length ?? 0;
    const first = this.take().slice(marker);
    const runsOn = () => Boolean(this.lines[this.at - 1]?.trim()) && this.atMoreText();
    const rest = this.takeWhile(
      (line) => !line.trim() || line.search(/\S/) > indent + 1 || runsOn(),
    );
    const inner = rest.map((line) => line.slice(Math.min(Math.max(line.search(/\S/), 0), marker)));
    return new Reader([first, ...inner], this.depth + 1).blocks();
  }
}

export function readMarkdown(text: string): Block[] {
  return new Reader(text.replaceAll('\t', '    ').split(/\r?\n/), 0).blocks();
}
