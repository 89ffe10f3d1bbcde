import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * Which of `count` things, each `size` pixels long, are in or near the sight of a scrolling
 * element. Only those need to be in the page.
 */
export function useSight(axis: 'x' | 'y', size: number, count: number, spare: number) {
  const ref = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState({ from: 0, length: 0 });

  function measure() {
    const { scrollLeft = 0, scrollTop = 0, clientWidth = 0, clientHeight = 0 } = ref.current ?? {};
    const from = Math.floor((axis === 'x' ? scrollLeft : scrollTop) / size);
    const length = Math.ceil((axis === 'x' ? clientWidth : clientHeight) / size) + 1;
    setSeen((old) => (old.from === from && old.length === length ? old : { from, length }));
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [size]);

  /** Scrolls no further than it must. `covered` is how much of the start a heading hides. */
  function reveal(place: number, covered = 0) {
    const element = ref.current;
    if (!element) return;
    const offset = axis === 'x' ? 'scrollLeft' : 'scrollTop';
    const room = (axis === 'x' ? element.clientWidth : element.clientHeight) - covered;
    const start = place * size;
    element[offset] = Math.min(start, Math.max(element[offset], start + size - room));
  }

  const last = Math.min(count, seen.from + seen.length + spare);
  const first = Math.max(0, Math.min(seen.from, last - seen.length) - spare);
  return { first, last, reveal, scroller: { ref, onScroll: measure } };
}
