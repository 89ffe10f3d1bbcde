import type { ComponentChildren, Ref } from 'preact';
import type { Feed } from './feed';
import './scrollback.css';

interface ScrollbackProps<Line> {
  feed: Feed<Line>;
  label: string;
  /** Shown while there are no lines. */
  empty: ComponentChildren;
  /** Keeps screen readers from reading out new lines, which something else announces. */
  silent?: boolean;
  scroller?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** A feed's lines, held at the newest, with a way to fetch older ones. */
export function Scrollback<Line>({
  feed,
  label,
  empty,
  silent,
  scroller,
  children,
}: ScrollbackProps<Line>) {
  return (
    <div class="scrollback" ref={scroller}>
      <div>
        {feed.before.value !== null && (
          <button type="button" class="button quiet older" onClick={() => feed.loadOlder()}>
            Show older
          </button>
        )}
        {feed.lines.value.length === 0 && <p class="hint">{empty}</p>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it once it has the focus */}
        <div role="log" aria-label={label} aria-live={silent ? 'off' : 'polite'} tabIndex={0}>
          {children}
        </div>
      </div>
    </div>
  );
}
