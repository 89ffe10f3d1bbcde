/** The script engine's items and events. docs/script-view.md says what they mean. */

export type Choice = string | number | boolean;
export type Tone = 'good' | 'bad' | 'accent' | 'muted';
export type Size = 'small' | 'large';
export type Place = 'left' | 'right' | 'top' | 'bottom' | 'center';

export interface GameOption {
  key: string;
  label: string;
  value?: Choice;
  min?: number;
  max?: number;
  choices?: (string | number)[];
}

export interface Player {
  name: string;
  seat?: number;
  out?: boolean;
  vacant?: boolean;
}

export interface Placing {
  player: number;
  place: number;
  score?: number;
}

export interface Game {
  stage: 'gathering' | 'playing' | 'over';
  free?: boolean;
  pieces?: boolean;
  seats?: { min: number; max: number };
  people?: { seat: number; name: string; bot?: boolean; ready?: boolean }[];
  options?: GameOption[];
  match?: number;
  players?: Player[];
  turn?: number;
  waiting?: number[];
  result?: Placing[];
  lost?: boolean;
  drawn?: boolean;
}

export type ValueSet =
  | { values: Choice[] }
  | { from: Choice[]; min: number; max: number }
  | { min: number; max: number }
  | { length: number };

export interface Offer {
  name: string;
  label: string;
  args?: { name: string; kind: 'number' | 'choice' | 'several' | 'text' }[];
  legal: ValueSet[][];
}

export type Picture = { alt?: string } & (
  | { file: string }
  | { image: string; w: number; h: number; text?: string; ink?: string }
);

export interface FieldName {
  field: string;
}

export type Label = string | number | (string | number | FieldName)[];
export type Argument = Choice | Choice[] | FieldName;

export interface BoxWidget {
  type: 'window' | 'panel' | 'row' | 'column' | 'grid';
  children?: Widget[];
  title?: string;
  align?: 'start' | 'center' | 'end';
  tone?: Tone;
  player?: number;
  place?: Place;
  bare?: boolean;
  columns?: number;
}

export interface TextWidget {
  type: 'text' | 'heading';
  text: Label;
  size?: Size;
  tone?: Tone;
  bold?: boolean;
}

export interface Die {
  face?: string | number;
  picture?: Picture;
  marked?: boolean;
  faded?: boolean;
  still?: boolean;
  hidden?: boolean;
}

export interface DiceWidget {
  type: 'dice';
  dice?: Die[];
  sides?: number;
  label?: string;
  alt?: string;
  color?: string;
  size?: Size;
  rolled?: number | string;
  reveal?: boolean;
  tally?: number;
  field?: string;
  value?: number[];
}

export interface ButtonWidget {
  type: 'button';
  label: Label;
  move: string;
  args?: Argument[];
  tone?: Tone;
  size?: Size;
  picture?: Picture;
  disabled?: boolean;
}

export interface ListItem {
  value: Choice;
  label: string;
  picture?: Picture;
  die?: string | number;
}

export interface ListWidget extends FieldName {
  type: 'list';
  items?: ListItem[];
  label?: string;
  value?: Choice | Choice[];
  several?: boolean;
  row?: boolean;
}

export interface NumberWidget extends FieldName {
  type: 'number';
  label?: string;
  min?: number;
  max?: number;
  value?: number;
}

export interface InputWidget extends FieldName {
  type: 'input';
  label?: string;
  value?: string;
  placeholder?: string;
  length?: number;
}

export interface ProgressWidget {
  type: 'progress';
  value: number;
  max: number;
  label?: string;
  alt?: string;
  tone?: Tone;
}

export interface TimerWidget {
  type: 'timer';
  at: number;
  label?: string;
}

export type Widget = { delay?: number } & (
  | BoxWidget
  | TextWidget
  | DiceWidget
  | ButtonWidget
  | ListWidget
  | NumberWidget
  | InputWidget
  | ProgressWidget
  | TimerWidget
  | { type: 'separator' }
  | { type: 'image'; picture: Picture; width?: number }
  | { type: 'moves'; only?: string[] }
);

export interface Screen {
  widgets?: Widget[];
  error?: string;
}

export function isFieldName(part: unknown): part is FieldName {
  return typeof part === 'object' && part !== null && 'field' in part;
}

export function childrenOf(widget: Widget): Widget[] {
  return ('children' in widget && widget.children) || [];
}

/** Every widget, parents first. */
export function flatten(widgets: readonly Widget[]): Widget[] {
  return widgets.flatMap((widget) => [widget, ...flatten(childrenOf(widget))]);
}
