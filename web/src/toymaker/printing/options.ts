/** How to print. A printer outlasts a deck, so the choices are kept in the browser. */
import type { Choice } from '../../ui/fields';
import { recall, remember } from '../../ui/storage';

export interface PrintOptions {
  paper: string;
  backs: string;
  bleed: number;
  since?: number;
}

export const PAPERS: Record<string, Choice> = { a4: { label: 'A4' }, letter: { label: 'Letter' } };

export const BACKS: Record<string, Choice> = {
  long: { label: 'Long edge' },
  short: { label: 'Short edge' },
  none: { label: 'None' },
};

export const BLEEDS: Record<string, Choice> = {
  0: { label: 'None' },
  1: { label: '1 mm' },
  3: { label: '3 mm' },
};

const LETTER_REGIONS = 'US CA MX PR PH CL CO VE CR GT NI PA SV DO BZ'.split(' ');

function localPaper(): string {
  try {
    const { region = '' } = new Intl.Locale(navigator.language).maximize();
    return LETTER_REGIONS.includes(region) ? 'letter' : 'a4';
  } catch {
    return 'a4';
  }
}

function among(choices: Record<string, Choice>, value: unknown): string | undefined {
  return Object.keys(choices).find((key) => key === String(value));
}

export function lastOptions(): PrintOptions {
  const kept = (recall('localStorage', 'printing') ?? {}) as Record<string, unknown>;
  return {
    paper: among(PAPERS, kept.paper) ?? localPaper(),
    backs: among(BACKS, kept.backs) ?? 'long',
    bleed: Number(among(BLEEDS, kept.bleed) ?? 0),
  };
}

export function keepOptions({ paper, backs, bleed }: PrintOptions): void {
  remember('localStorage', 'printing', { paper, backs, bleed });
}

export function optionsOfForm(form: HTMLFormElement): PrintOptions {
  const data = new FormData(form);
  return {
    paper: String(data.get('paper')),
    backs: String(data.get('backs')),
    bleed: Number(data.get('bleed')),
    since: Number(data.get('since')) || undefined,
  };
}
