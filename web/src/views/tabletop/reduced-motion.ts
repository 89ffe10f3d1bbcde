import { mediaSignal } from '../../ui/media';

export const reducedMotion = mediaSignal('(prefers-reduced-motion: reduce)');
