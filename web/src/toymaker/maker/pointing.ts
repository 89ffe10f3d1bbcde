import type { Point } from '../../views/tabletop/geometry';

/** Where a pointer is, in shares of an element's sides from its top left. */
export function sharesOf({ clientX, clientY }: MouseEvent, element: Element | null): Point {
  const { x = 0, y = 0, width = 1, height = 1 } = element?.getBoundingClientRect() ?? {};
  return { x: (clientX - x) / width, y: (clientY - y) / height };
}
