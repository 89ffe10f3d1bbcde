import { effect } from '@preact/signals';
import { mediaSignal } from '../ui/media';
import { enableSound } from '../ui/sound';
import { recall, remember } from '../ui/storage';
import { me } from './session';

/** Keeps the page's theme and sound in step with my preferences. */
export function applyPreferences(): void {
  const systemIsDark = mediaSignal('(prefers-color-scheme: dark)');
  effect(() => {
    // The remembered theme covers the moments before the server has said who I am.
    const theme = me.value?.theme ?? recall('localStorage', 'theme');
    const dark = theme === 'dark' || (theme !== 'light' && systemIsDark.value);
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
    remember('localStorage', 'theme', theme);
    enableSound(me.value?.sound ?? false);
  });
}
