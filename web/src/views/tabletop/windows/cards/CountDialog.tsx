import { useState } from 'preact/hooks';
import { Dialog } from '../../../../ui/Dialog';
import type { Closable } from '../../../../ui/overlays';

interface CountDialogProps extends Closable {
  title: string;
  label: string;
  verb: string;
  initial: number;
  most?: number;
  /** The counts that get a button of their own, if there are that many. */
  usual: number[];
  /** What such a button does, in words. */
  describe(count: number): string;
  onChoose(count: number): void;
}

/** Asks how many. */
export function CountDialog({ most = Infinity, ...props }: CountDialogProps) {
  const [count, setCount] = useState(String(props.initial));

  function choose(chosen: number) {
    props.onClose();
    props.onChoose(chosen);
  }

  function submit(event: Event) {
    event.preventDefault();
    choose(Number(count));
  }

  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="row">
          <label class="row grow">
            <span class="grow">{props.label}</span>
            <input
              class="field grow"
              type="number"
              min={1}
              max={Number.isFinite(most) ? most : undefined}
              required
              value={count}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setCount(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button primary">
            {props.verb}
          </button>
        </div>
        <div class="row">
          {props.usual
            .filter((usual) => usual <= most)
            .map((usual) => (
              <button
                key={usual}
                type="button"
                class="button grow"
                aria-label={props.describe(usual)}
                onClick={() => choose(usual)}
              >
                {usual}
              </button>
            ))}
        </div>
      </form>
    </Dialog>
  );
}
