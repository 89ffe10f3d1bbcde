/** What the server would print, as docs/printing.md describes it. Lengths are in millimetres. */
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../net/api';
import type { PrintOptions } from './options';

export interface Printable {
  id: number;
  name: string;
}

export type Area = [x: number, y: number, w: number, h: number];
export type Line = [x1: number, y1: number, x2: number, y2: number];

export interface PrintedFace {
  image: string;
  /** Its centre, and its size before it is turned. */
  x: number;
  y: number;
  w: number;
  h: number;
  turn: number;
  clip: Area;
}

export interface Page {
  faces: PrintedFace[];
  tabs: Area[];
  cuts: Line[];
  folds: Line[];
}

export interface Plan {
  pieces: number;
  sheets: number;
  /** The names of the first few pieces that have no flat form, and how many there are. */
  skipped: string[];
  unprinted: number;
  /** Of a spreadsheet deck of mine. */
  version?: number;
  width: number;
  height: number;
  /** The first sheet's front, and its back if there are backs. */
  pages: Page[];
}

/** The last plan stays while the next is on its way, and beside a problem. */
export function usePlan(item: Printable, options: PrintOptions): { plan?: Plan; problem?: string } {
  const [state, setState] = useState<{ plan?: Plan; problem?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    call<{ plan: Plan }>('POST', `items/${item.id}/print/plan`, options).then(
      ({ plan }) => isCurrent && setState({ plan }),
      ({ message }: Error) => isCurrent && setState(({ plan }) => ({ plan, problem: message })),
    );
    return () => {
      isCurrent = false;
    };
  }, [item.id, options]);
  return state;
}
