/** How wide a table's frame is: the window's width, unless the table is set beside something. */
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';

const windowWidth = signal(innerWidth);
addEventListener('resize', () => {
  windowWidth.value = innerWidth;
});

/** Whoever provides it also makes a CSS container called `frame`. */
export const FrameWidth = createContext<ReadonlySignal<number>>(windowWidth);

export function useIsAsWideAs(pixels: number): ReadonlySignal<boolean> {
  const width = useContext(FrameWidth);
  return useMemo(() => computed(() => width.value >= pixels), [width, pixels]);
}
