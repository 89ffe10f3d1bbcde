/** How this browser likes its battles. */
import { effect, signal } from '@preact/signals';
import { recall, remember } from '../../ui/storage';

export const SPEEDS = { Slow: 0.6, Normal: 1, Fast: 2, 'Very fast': 4, Instant: Infinity };

export type Speed = keyof typeof SPEEDS;

const KEY = 'tactics';
const stored = (recall('localStorage', KEY) ?? {}) as { speed?: Speed; music?: boolean };

export const speed = signal<Speed>(
  stored.speed && stored.speed in SPEEDS ? stored.speed : 'Normal',
);
export const wantsMusic = signal(stored.music !== false);

effect(() => remember('localStorage', KEY, { speed: speed.value, music: wantsMusic.value }));
