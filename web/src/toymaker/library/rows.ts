/** Works out which rows of a scrolling grid are in sight, so that only those are in the page. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from '../../views/tabletop/geometry';

const SPARE_ROWS = 2;

export interface Rows {
  columns: number;
  /** How many fit in the scroller. */
  page: number;
  top: number;
}

export function useRows(scroller: RefObject<HTMLElement>, cell: Size): Rows {
  const [rows, setRows] = useState<Rows>({ columns: 1, page: 1, top: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = () => {
      // Behind another tab it has no size, and its layout is worth keeping.
      if (element.clientWidth === 0) return;
      const columns = Math.max(1, Math.floor(element.clientWidth / cell.w));
      const page = Math.ceil(element.clientHeight / cell.h);
      const top = Math.floor(element.scrollTop / cell.h);
      setRows((old) =>
        old.columns === columns && old.page === page && old.top === top
          ? old
          : { columns, page, top },
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    measure();
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [cell]);
  return rows;
}

/** The indexes to draw out of `count`, in order, with `kept` among them unless that is -1. */
export function indexesToDraw({ columns, page, top }: Rows, count: number, kept = -1): number[] {
  const first = Math.max(0, top - SPARE_ROWS) * columns;
  const inSight = Array.from(
    { length: (page + 2 * SPARE_ROWS) * columns },
    (_, step) => first + step,
  );
  return [...new Set([kept, ...inSight])]
    .filter((index) => index >= 0 && index < count)
    .sort((a, b) => a - b);
}
