import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Point } from '../../../views/tabletop/geometry';
import type { OpenDraft } from '../../draft';
import type { FileHistory } from '../files/history';
import type { Settings } from '../files/modes';
import type { JsonObject } from '../files/values';
import type { Cast } from '../outline';
import type { Spot } from './spot';

/** A file that is open in one of the tactics editors. */
export interface Sheet {
  draft: OpenDraft;
  path: string;
  settings: Settings;
  cast: Cast;
  history: FileHistory;
  json: JsonObject;
  root: Spot;
  /** What a text that names such a thing may be. */
  names(what: string | undefined): string[];
}

export const SheetContext = createContext<Sheet | null>(null);

/** Where the file has a board, the way to choose a position on it. */
export const SquareChooser = createContext<((now: Point, use: (to: Point) => void) => void) | null>(
  null,
);

export function useSheet(): Sheet {
  const sheet = useContext(SheetContext);
  if (!sheet) throw new Error('No file is open');
  return sheet;
}
