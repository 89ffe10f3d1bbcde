/**
 * Changing a JSON file as a value, and writing it back with every other byte as it was: comments,
 * spacing, the order and spelling of keys, line ends and any byte-order mark.
 */
import { type Node, type ParseError, parseTree } from 'jsonc-parser';
import { LINE_WIDTH, laidOut, onOneLine, type Style, styleOf } from './json-style';
import { define, isObject, type Json, type JsonObject } from './values';

type Holder = Json[] | JsonObject;

/** An item or a property, with the spacing and comments around it. */
interface Written {
  node: Node;
  lead: string;
  /** Before its comma. */
  gap: string;
  /** After its comma, to the end of the line. */
  trail: string;
}

interface Row extends Omit<Written, 'node'> {
  body: string;
}

/** What a holder has now, and the index of what was written for it, if anything was. */
interface Member {
  key?: string;
  value: Json;
  was?: number;
}

const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?\*/`;
const BEFORE_COMMA = new RegExp(String.raw`(?:\s|${COMMENT})*`, 'y');
const REST_OF_LINE = new RegExp(String.raw`(?:[ \t]|${COMMENT})*`, 'y');
const BREAK = /[\r\n]/;

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

function endsInLineComment(spacing: string): boolean {
  const last = [...spacing.matchAll(new RegExp(COMMENT, 'g'))].at(-1);
  return last?.[0].startsWith('//') === true && last.index + last[0].length === spacing.length;
}

function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
  return errors.length === 0 && tree?.type === 'object' ? tree : undefined;
}

function valueIn(node: Node, nodes?: Map<Json, Node>): Json {
  const { type, children = [] } = node;
  if (type !== 'object' && type !== 'array') return node.value;
  const holder: Holder = type === 'array' ? children.map((child) => valueIn(child, nodes)) : {};
  for (const { children: [key, value] = [] } of type === 'object' ? children : []) {
    if (key && value) define(holder, key.value, valueIn(value, nodes));
  }
  nodes?.set(holder, node);
  return holder;
}

class Reprinter {
  private readonly style: Style;

  constructor(
    private readonly text: string,
    private readonly nodes: Map<Json, Node>,
  ) {
    this.style = styleOf(text);
  }

  /** `old` is what stood in its place, and `like` a neighbour whose look a new value takes. */
  print(value: Json, margin: string, old?: Node, like = old): string {
    const own = this.nodes.get(value);
    if (own) return this.printHolder(value as Holder, own);
    if (old && !old.children && old.value === value) return this.source(old);
    if (old && Number.isInteger(value) && /^-?\d+\.0$/.test(this.source(old))) return `${value}.0`;
    if (like?.type !== 'object' || !like.children?.length) {
      return laidOut(value, this.style, margin);
    }
    return laidOut(value, this.style, margin, !BREAK.test(this.source(like)));
  }

  private source({ offset, length }: Node): string {
    return this.text.slice(offset, offset + length);
  }

  /** The spacing that begins the line, which is not looked for far on one that is very long. */
  private marginAt(offset: number): string {
    const before = this.text.slice(Math.max(0, offset - 4 * LINE_WIDTH), offset);
    const start = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    return /^[ \t]*/.exec(before.slice(start))?.[0] ?? '';
  }

  private takeApart(holder: Node) {
    const { text } = this;
    let at = holder.offset + 1;
    let endsWithComma = false;
    const written = (holder.children ?? []).map((node): Written => {
      const lead = text.slice(at, node.offset);
      at = node.offset + node.length;
      const spacing = matchAt(BEFORE_COMMA, text, at);
      endsWithComma = text[at + spacing.length] === ',';
      const gap = endsWithComma ? spacing : '';
      at += endsWithComma ? gap.length + 1 : 0;
      const rest = matchAt(REST_OF_LINE, text, at);
      const trail = BREAK.test(text[at + rest.length] ?? '') ? rest : '';
      at += trail.length;
      return { node, lead, gap, trail };
    });
    return { written, endsWithComma, tail: text.slice(at, holder.offset + holder.length - 1) };
  }

  /** An object or a list is known by being the same one, and anything else by its value. */
  private itemsOf(list: Json[], children: Node[]): Member[] {
    const places = new Map<unknown, number[]>();
    for (let index = children.length; index-- > 0; ) {
      const child = children[index] as Node;
      const mark = child.children ? child : child.value;
      if (!places.has(mark)) places.set(mark, []);
      places.get(mark)?.push(index);
    }
    const markOf = (value: Json) => this.nodes.get(value) ?? value;
    const isInPlace = list.length === children.length && children.every((at) => !at.children);
    return list.map((value, index) => ({
      value,
      was: isInPlace ? index : places.get(markOf(value))?.pop(),
    }));
  }

  /** Of keys that are written twice, the last counts and the others are left alone. */
  private propertiesOf(object: JsonObject, children: Node[]): Member[] {
    const keys: string[] = children.map((child) => child.children?.[0]?.value);
    const last = new Map(keys.map((key, index) => [key, index]));
    const kept = keys.flatMap((key, was): Member[] => {
      if (!Object.hasOwn(object, key)) return [];
      const overruled = () => valueIn(children[was]?.children?.[1] as Node, this.nodes);
      return [{ key, was, value: last.get(key) === was ? (object[key] as Json) : overruled() }];
    });
    const added = Object.entries(object).filter(([key]) => !last.has(key));
    return [...kept, ...added.map(([key, value]) => ({ key, value }))];
  }

  private printOld({ key, value }: Member, node: Node): string {
    const old = key === undefined ? node : (node.children?.[1] as Node);
    const margin = this.nodes.has(value) ? '' : this.marginAt(node.offset);
    return this.text.slice(node.offset, old.offset) + this.print(value, margin, old);
  }

  /** `margin` is null in a holder that is on one line. */
  private printNew({ key, value }: Member, margin: string | null, like?: Node): string {
    const label = key === undefined ? '' : JSON.stringify(key) + this.style.colon;
    if (margin === null && !this.nodes.has(value)) return label + onOneLine(value, this.style);
    return label + this.print(value, margin ?? '', undefined, like);
  }

  private printHolder(holder: Holder, node: Node): string {
    const children = node.children ?? [];
    const members = Array.isArray(holder)
      ? this.itemsOf(holder, children)
      : this.propertiesOf(holder, children);
    const isSame =
      members.length === children.length && members.every(({ was }, index) => was === index);
    if (!isSame) return this.rearrange(node, members);
    let [at, out] = [node.offset, ''];
    for (const [index, child] of children.entries()) {
      out += this.text.slice(at, child.offset) + this.printOld(members[index] as Member, child);
      at = child.offset + child.length;
    }
    return out + this.text.slice(at, node.offset + node.length);
  }

  private rearrange(node: Node, members: Member[]): string {
    const { eol, indent, isCompact } = this.style;
    const source = this.source(node);
    const { written, tail } = this.takeApart(node);
    const margin = this.marginAt(node.offset);
    const last = written.findLast(({ lead }) => BREAK.test(lead));
    const inner = last ? this.marginAt(last.node.offset) : margin + indent;
    const isOpen = last !== undefined || BREAK.test(tail) || (!written[0] && !isCompact);
    const hasComments = /\/[/*]/.test(source.replace(/"(\\.|[^"\\])*"/g, ''));
    if (!isOpen) {
      const line = this.join(node, members, null);
      const fits = margin.length + line.length <= LINE_WIDTH - 20 || line.length <= source.length;
      if (fits || hasComments || source.length > LINE_WIDTH) return line;
    }
    return this.join(node, members, inner, last || hasComments ? undefined : eol + margin);
  }

  /** With `closing`, it is put one to a line whatever it was. */
  private join(node: Node, members: Member[], margin: string | null, closing?: string): string {
    const { eol, padding } = this.style;
    const { written, endsWithComma, tail } = this.takeApart(node);
    const [open, close] = node.type === 'array' ? ['[', ']'] : ['{', '}'];
    const later = margin === null ? ' ' : eol + margin;
    const firstLead = written[0]?.lead ?? (open === '{' ? padding : '');
    const first = margin === null && !firstLead.trim() ? firstLead : later;
    const rows = members.map((member, index): Row => {
      const old = written[member.was ?? -1];
      const lead = index === 0 ? first : later;
      if (!old) {
        const like = open === '[' ? written.at(-1)?.node : undefined;
        return { lead, body: this.printNew(member, margin, like), gap: '', trail: '' };
      }
      const keepsLead = old.lead.trim() || (!closing && (index === 0) === (member.was === 0));
      return { ...old, lead: keepsLead ? old.lead : lead, body: this.printOld(member, old.node) };
    });

    let out = '';
    let isInComment = false;
    const space = (spacing: string) => {
      const mustBreak = isInComment && !/^[\r\n]/.test(spacing);
      out += mustBreak ? eol + (margin ?? '') + spacing.trimStart() : spacing;
      isInComment = spacing.includes('//') && endsInLineComment(spacing);
    };
    // Comments outlive what they stood beside.
    const kept = new Set(members.map(({ was }) => was));
    let passed = 0;
    const keepComments = (upTo: number) => {
      for (; passed < upTo; passed++) {
        const { lead, gap, trail } = written[passed] as Written;
        for (const spacing of kept.has(passed) ? [] : [lead, gap, trail]) {
          if (spacing.trim()) space(spacing === lead ? lead.trimEnd() : later + spacing.trim());
        }
      }
    };
    for (const [index, { lead, body, gap, trail }] of rows.entries()) {
      keepComments(members[index]?.was ?? 0);
      space(lead);
      out += body + gap + (index < rows.length - 1 || endsWithComma ? ',' : '');
      space(trail);
    }
    keepComments(written.length);
    if (!out && !tail.trim()) return open + close;
    space(closing ?? (written[0] || tail.trim() ? tail : first));
    return open + out + close;
  }
}

/** Undefined unless it is an object, and sound. Comments and trailing commas are allowed. */
export function readJson(text: string | undefined): JsonObject | undefined {
  const tree = treeOf(text ?? '');
  const value = tree && valueIn(tree);
  return isObject(value) ? value : undefined;
}

/** `change` alters the value in place. Text that is not sound is given back as it is. */
export function editJson(text: string, change: (root: JsonObject) => void): string {
  const tree = treeOf(text);
  if (!tree) return text;
  const nodes = new Map<Json, Node>();
  const root = valueIn(tree, nodes) as JsonObject;
  change(root);
  const printed = new Reprinter(text, nodes).print(root, '');
  return text.slice(0, tree.offset) + printed + text.slice(tree.offset + tree.length);
}

/** A new file, laid out like `model`. */
export function writeJson(value: JsonObject, model = '{}'): string {
  const style = styleOf(model);
  return laidOut(value, style, '', false) + style.eol;
}
