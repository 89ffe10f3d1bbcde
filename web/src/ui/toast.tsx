import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { IconButton } from './IconButton';
import './toast.css';

interface ToastOptions {
  /** It replaces the message that is showing about the same thing. */
  topic?: string;
  action?: { label: string; run(): void };
}

interface Toast extends ToastOptions {
  message: string;
}

const MOST_SHOWN = 3;
const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 12_000;

const toasts = signal<Toast[]>([]);

function dismiss(gone: Toast): void {
  toasts.value = toasts.value.filter((shown) => shown !== gone);
}

/** Removes the messages that offer an action, once what they were about is out of sight. */
export function withdrawOffers(): void {
  toasts.value = toasts.peek().filter((shown) => !shown.action);
}

/** Shows a passing message. A repeat replaces the one that is showing. */
export function toast(message: string, options: ToastOptions = {}): void {
  const added = { message, topic: message, ...options };
  const others = toasts
    .peek()
    .filter((shown) => shown.message !== message && shown.topic !== added.topic);
  toasts.value = [...others, added].slice(-MOST_SHOWN);
  setTimeout(() => dismiss(added), options.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

/** For a change that has no form in which to show what went wrong. */
export function reported(change: Promise<unknown>): Promise<unknown> {
  return change.catch((error: Error) => toast(error.message));
}

function ToastCard({ shown }: { shown: Toast }) {
  function act() {
    dismiss(shown);
    shown.action?.run();
  }
  return (
    <div class="toast">
      <span class="grow">{shown.message}</span>
      {shown.action && (
        <button type="button" class="button primary" onClick={act}>
          {shown.action.label}
        </button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(shown)} />
    </div>
  );
}

export function Toasts() {
  return (
    <div class="toasts" role="status" aria-label="Notices">
      {toasts.value.map((shown) => (
        <ToastCard key={shown.message} shown={shown} />
      ))}
    </div>
  );
}
