import type { ComponentChildren, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import './form.css';

/** Reads a field of the submitted form; empty if it is absent or unticked. */
export type Fields = (name: string) => string;

interface FormProps {
  /** If it rejects, the form shows the error's message. */
  onSubmit(field: Fields, form: HTMLFormElement): Promise<unknown>;
  onDone?(): void;
  /** The buttons, which go after any error. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Problem({ message }: { message: string | undefined }) {
  if (!message) return null;
  return (
    <p class="problem" role="alert">
      {message}
    </p>
  );
}

export function Form({ onSubmit, onDone, footer, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function submit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy) return;
    const data = new FormData(event.currentTarget);
    setBusy(true);
    setProblem(undefined);
    try {
      await onSubmit((name) => String(data.get(name) ?? ''), event.currentTarget);
      onDone?.();
    } catch (error) {
      setProblem((error as Error).message);
    }
    setBusy(false);
  }

  return (
    <form class="stack" aria-busy={busy} onSubmit={submit}>
      {children}
      <Problem message={problem} />
      {footer}
    </form>
  );
}

export function SubmitButton({ children }: { children: ComponentChildren }) {
  return (
    <button type="submit" class="button primary submit">
      {children}
    </button>
  );
}

export function FormButtons({ verb, onCancel }: { verb: string; onCancel(): void }) {
  return (
    <div class="row end form-buttons">
      <button type="button" class="button quiet" onClick={onCancel}>
        Cancel
      </button>
      <SubmitButton>{verb}</SubmitButton>
    </div>
  );
}
