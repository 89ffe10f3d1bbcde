/** Where a picture can come from, as the entries of a menu or a row of buttons. */
import { Brush, Link, type LucideIcon, Scissors, Type, Upload } from 'lucide-preact';
import { choosePictures, chooseSheet } from './adding';
import type { Bench, Tool } from './bench';
import type { Target } from './draft';

interface Source {
  label: string;
  icon: LucideIcon;
  run(): void;
}

export function sourcesFor(bench: Bench, target: Target): Source[] {
  const opening = (kind: Tool['kind']) => () => bench.set({ tool: { kind, target } });
  return [
    { label: 'Upload', icon: Upload, run: () => choosePictures(bench, target) },
    { label: 'From a URL', icon: Link, run: opening('url') },
    { label: 'Type text', icon: Type, run: opening('text') },
    { label: 'Draw', icon: Brush, run: opening('drawing') },
    { label: 'Cut a sheet', icon: Scissors, run: () => chooseSheet(bench, target) },
  ];
}
