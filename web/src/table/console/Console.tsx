/** The author's console, beside the game: what its script printed, its errors, and its state. */
import { Bug, Eraser, X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ConsoleLine } from '../../protocol';
import { IconButton } from '../../ui/IconButton';
import type { TableSession } from '../session';
import type { DebugConsole } from './debug-console';
import { mayDebug, runDebug } from './opening';
import { StateTree } from './StateTree';
import './console.css';

/** How near to the end, in pixels, the reader must be for new lines to scroll into view. */
const NEAR_END = 24;

function Line({ line: { kind, text } }: { line: ConsoleLine }) {
  if (kind !== 'error') return <pre>{text}</pre>;
  const [message, ...traceback] = text.split('\n');
  return (
    <pre class="console-error">
      <b>{message}</b>
      {traceback.map((line) => `\n${line}`)}
    </pre>
  );
}

function Output({ console }: { console: DebugConsole }) {
  const lines = console.lines.value;
  const pane = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) pane.current?.scrollTo({ top: pane.current.scrollHeight });
  }, [lines]);

  function noteScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    isFollowing.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END;
  }

  return (
    <div
      ref={pane}
      class="console-pane"
      role="log"
      aria-label="Output"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
      tabIndex={0}
      onScroll={noteScroll}
    >
      {lines.length === 0 && (
        <p class="hint">What the script prints appears here, with its errors.</p>
      )}
      {lines.map((line) => (
        <Line key={line.id} line={line} />
      ))}
    </div>
  );
}

export function Console({ session }: { session: TableSession }) {
  const { console } = session;
  if (!console.isOpen.value || !mayDebug(session)) return null;
  const clear = () => {
    console.lines.value = [];
  };
  return (
    <aside class="console" aria-label="Debug console">
      <header class="row">
        <h2 class="grow">Console</h2>
        <button
          type="button"
          class="button"
          title="Calls the script’s Debug"
          onClick={() => runDebug(session)}
        >
          <Bug size={15} />
          Run Debug <kbd>F2</kbd>
        </button>
        <IconButton icon={Eraser} label="Clear the output" onClick={clear} />
        <IconButton icon={X} label="Close the console" onClick={() => console.close()} />
      </header>
      <Output console={console} />
      <h3>State</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <section class="console-pane" aria-label="State" tabIndex={0}>
        <StateTree state={console.state.value} />
      </section>
    </aside>
  );
}
