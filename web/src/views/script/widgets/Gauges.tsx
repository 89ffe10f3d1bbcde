/** Bars and countdowns. */
import { Hourglass } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { ProgressWidget, TimerWidget } from '../items';
import { useSitting } from '../sitting';

const HURRY_SECONDS = 5;

export function Progress({ widget: { value, max, label, alt, tone } }: { widget: ProgressWidget }) {
  const share = max > 0 ? Math.max(0, Math.min(1, value / max)) : 0;
  return (
    <div class="script-progress" data-tone={tone}>
      {label && (
        <span class="script-caption" dir="auto" aria-hidden>
          {label}
        </span>
      )}
      <div
        role="progressbar"
        aria-label={alt ?? label ?? 'Progress'}
        aria-valuenow={value}
        aria-valuemax={max}
      >
        <div style={{ width: `${share * 100}%` }} />
      </div>
    </div>
  );
}

/** `0:07`, `12:00` or `1:00:00`. */
function clockFace(seconds: number): string {
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

export function Timer({ widget: { at, label } }: { widget: TimerWidget }) {
  const sitting = useSitting();
  const [, tick] = useState(0);
  const left = Math.max(0, at - sitting.serverTime());
  const seconds = Math.ceil(left / 1000);
  useEffect(() => {
    if (left === 0) return undefined;
    const timer = setTimeout(() => tick((ticks) => ticks + 1), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return (
    <p class="script-timer" role="timer" data-tone={seconds <= HURRY_SECONDS ? 'bad' : undefined}>
      <Hourglass size={16} />
      {label && <bdi>{label}</bdi>}
      <b>{clockFace(seconds)}</b>
    </p>
  );
}
