/** Turning freely without the handle: by keyboard, or from a menu. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cancelTurn, finishTurn, steerTurn } from '../moves';
import type { PartProps } from './part';

export function TurnSlider({ table, pointers }: PartProps) {
  const slider = useRef<HTMLInputElement>(null);
  const by = table.turning.value?.by ?? 0;
  const step = 360 / (table.turning.value?.sprites.at(-1)?.item.facings ?? 360);
  useLayoutEffect(() => slider.current?.focus(), []);

  function leave(how: typeof cancelTurn) {
    how(table);
    pointers.surface.canvas.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    leave(event.key === 'Enter' ? finishTurn : cancelTurn);
  }

  return (
    <div class="selection-bar turn-slider floating">
      <input
        ref={slider}
        type="range"
        aria-label="Degrees to turn"
        min={-step * Math.floor(180 / step)}
        step={step}
        max={180}
        value={by}
        onInput={(event) => steerTurn(table, event.currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
      <span aria-hidden>{by}°</span>
      <button type="button" class="button quiet" onClick={() => leave(cancelTurn)}>
        Cancel
      </button>
      <button type="button" class="button primary" onClick={() => leave(finishTurn)}>
        Turn
      </button>
    </div>
  );
}
