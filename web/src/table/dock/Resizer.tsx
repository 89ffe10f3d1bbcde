import type { TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';

const SHORTEST = 96;
const KEY_STEPS: Record<string, number> = { ArrowUp: 24, ArrowDown: -24 };

interface ResizerProps {
  height: number;
  onResize(height: number): void;
}

/** The dock's top edge, which is dragged or moved with the arrow keys. */
export function Resizer({ height, onResize }: ResizerProps) {
  /** The height that the dock would have with the pointer at the top of the window. */
  const reach = useRef(0);
  const tallest = Math.round(innerHeight * 0.6);
  const resize = (wanted: number) => onResize(Math.max(SHORTEST, Math.min(wanted, tallest)));

  function press(event: TargetedPointerEvent<HTMLElement>) {
    reach.current = Math.min(height, tallest) + event.clientY;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: TargetedPointerEvent<HTMLElement>) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    resize(Math.round(reach.current - event.clientY));
  }

  function step(event: KeyboardEvent) {
    const change = KEY_STEPS[event.key];
    if (!change) return;
    event.stopPropagation();
    resize(height + change);
  }

  return (
    <hr
      class="dock-resizer"
      tabIndex={0}
      aria-label="Height of the chat"
      aria-valuenow={height}
      aria-valuemin={SHORTEST}
      aria-valuemax={tallest}
      onPointerDown={press}
      onPointerMove={drag}
      onKeyDown={step}
    />
  );
}
