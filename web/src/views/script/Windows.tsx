/** Lays the script's windows out: down the middle of the felt, or around a tabletop's edges. */
import { TriangleAlert } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFitted } from './fitting';
import type { Place } from './items';
import { useSitting } from './sitting';
import type { Staged } from './staging';
import { Widgets } from './widgets/Widgets';

const PLACES: Place[] = ['top', 'left', 'center', 'right', 'bottom'];

function ScreenError() {
  const { error, frame } = useSitting();
  if (!error.value) return null;
  return (
    <p class="script-error" role="alert">
      <TriangleAlert size={18} />
      <span>
        {error.value}
        <span class="hint">
          The game goes on with a plain screen.
          {frame.hosting.value && ' The debug console (F2) has the details.'}
        </span>
      </span>
    </p>
  );
}

export function Windows() {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const windows = content.current;
    return windows?.parentElement ? keepFitted(windows.parentElement, windows) : undefined;
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must scroll it when it has no controls
    <div class="script-scroll" tabIndex={0}>
      <div ref={content} class="script-windows">
        <ScreenError />
        <Widgets staged={useSitting().screen.value} />
      </div>
    </div>
  );
}

function placeOf({ widget }: Staged): Place {
  return (widget.type === 'window' && widget.place) || 'right';
}

export function PlacedWindows() {
  const screen = useSitting().screen.value;
  return (
    <div class="script-places">
      {PLACES.map((place) => (
        <div
          key={place}
          class="script-place"
          data-place={place}
          data-covers={place === 'center' ? undefined : place}
        >
          {place === 'top' && <ScreenError />}
          <Widgets staged={screen.filter((staged) => placeOf(staged) === place)} />
        </div>
      ))}
    </div>
  );
}
