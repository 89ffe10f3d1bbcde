/** How a JSON file is laid out, so that what is added to it looks like the rest. */
import type { Json } from './values';

export const LINE_WIDTH = 100;

export interface Style {
  eol: string;
  indent: string;
  colon: string;
  /** What is just inside the braces of an object on one line. */
  padding: string;
  /** It has objects on one line. */
  isCompact: boolean;
}

export function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

export function styleOf(text: string): Style {
  const oneLine = /\{( ?)"[^{}\r\n]*\}/.exec(text);
  return {
    eol: lineEndOf(text),
    indent: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ',
    colon: /"( ?: ?)(?=["[{\dtf-])/.exec(text)?.[1] ?? ': ',
    padding: oneLine?.[1] ?? ' ',
    isCompact: oneLine !== null || !/[\r\n]/.test(text.trim()),
  };
}

function parts(value: Json[] | object, style: Style, write: (inner: Json) => string): string[] {
  if (Array.isArray(value)) return value.map(write);
  return Object.entries(value).map(([key, at]) => JSON.stringify(key) + style.colon + write(at));
}

export function onOneLine(value: Json, style: Style): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inside = parts(value, style, (inner) => onOneLine(inner, style)).join(', ');
  if (Array.isArray(value)) return `[${inside}]`;
  return inside ? `{${style.padding}${inside}${style.padding}}` : '{}';
}

/** For a line that begins with `margin`. */
export function laidOut(value: Json, style: Style, margin: string, mayFold = style.isCompact) {
  const short = onOneLine(value, style);
  const isShort = mayFold && margin.length + short.length <= LINE_WIDTH - 20;
  if (typeof value !== 'object' || value === null || short.length === 2 || isShort) return short;
  const deeper = margin + style.indent;
  const lines: string[] = parts(value, style, (inner) => laidOut(inner, style, deeper));
  const inside = lines.map((line) => style.eol + deeper + line).join(',');
  return `${short[0]}${inside}${style.eol}${margin}${short.at(-1)}`;
}
