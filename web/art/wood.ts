import { shade } from './colours';
import { scatterer } from './geometry';
import { line, panel, path, type Size, times } from './svg';

const GRAIN_SPACING = 9;

/** Wavering lines from top to bottom, which stay `margin` inside `size`. */
function grain({ w, h }: Size, margin: number, seed: number): string {
  const random = scatterer(seed);
  const sway = () => Math.round((random() - 0.5) * 2 * margin);
  const length = h - 2;
  return times(Math.round(w / GRAIN_SPACING / 2), () => {
    const x = Math.round((random() - 0.5) * (w - 4 * margin));
    return `M${x} ${-length / 2}c${sway()} ${Math.round(h / 3)} ${sway()} ${Math.round(h / 1.5)} 0 ${length}`;
  });
}

/** A slab of wood with a bevelled edge. */
export function plank(size: Size, colour: string, radius = 6): string {
  const margin = Math.min(8, size.w / 24);
  const dark = shade(colour, -0.5);
  return [
    panel(size, 0.5, radius, { fill: colour }),
    path(grain(size, margin, 90001), { ...line(dark, 0.8), opacity: 0.13 }),
    path(grain(size, margin, 70207), { ...line(dark, 2.4), opacity: 0.05 }),
    panel(size, 2.2, radius - 1, { ...line(shade(colour, 0.4), 1.4), opacity: 0.5 }),
    panel(size, 0.75, radius, line(dark, 1.5)),
  ].join('');
}
