/** CodeMirror on one of a draft's files, with the checker's findings in place. */
import { setDiagnostics } from '@codemirror/lint';
import { EditorSelection, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { OpenDraft, Place, Problem } from '../draft';
import { stateFor, textIn } from './setup';

function offsetOf(doc: Text, line = 1, column = 1): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

/** A finding has only a start, so it covers the word or string there, or else the rest of its line. */
function underline(doc: Text, { line, column, message, severity }: Problem) {
  const start = offsetOf(doc, line, column);
  const rest = doc.sliceString(start, doc.lineAt(start).to);
  const token = column > 1 ? /^("[^"]*"|[\w.-]+)/.exec(rest)?.[0] : undefined;
  const from = start + rest.length - rest.trimStart().length;
  return { from, to: start + (token ?? rest).length, message, severity };
}

/** Replaces only what differs, so that the cursor and the scroll stay where they were. */
function takeText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  const fresh = view.state.toText(text.replace(/^\uFEFF/, '')).toString();
  let from = 0;
  while (from < old.length && old[from] === fresh[from]) from++;
  let kept = 0;
  const most = Math.min(old.length, fresh.length) - from;
  while (kept < most && old[old.length - 1 - kept] === fresh[fresh.length - 1 - kept]) kept++;
  const insert = fresh.slice(from, fresh.length - kept).replaceAll('\n', view.state.lineBreak);
  view.dispatch({ changes: { from, to: old.length - kept, insert }, userEvent: 'elsewhere' });
}

function mount(host: HTMLElement, draft: OpenDraft, path: string) {
  // In a shadow root CodeMirror adopts its styles, which the content security policy allows.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  let shown = draft.textOf(path) ?? '';
  const onChange = EditorView.updateListener.of((update) => {
    if (!update.docChanged || update.transactions.some((each) => each.isUserEvent('elsewhere')))
      return;
    shown = textIn(update.state, shown);
    draft.write(path, shown);
  });
  const view = new EditorView({ state: stateFor(draft, path, onChange), parent: root, root });

  const stops = [
    effect(() => {
      const text = draft.textOf(path) ?? '';
      if (text !== shown) takeText(view, text);
      shown = text;
    }),
    effect(() => {
      const here = draft.problems.value.filter(({ file }) => file === path);
      view.dispatch(
        setDiagnostics(
          view.state,
          here.map((problem) => underline(view.state.doc, problem)),
        ),
      );
    }),
  ];
  return { view, stops };
}

export function CodeEditor({ draft, place }: { draft: OpenDraft; place: Place }) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();

  useLayoutEffect(() => {
    const element = host.current as HTMLElement;
    const { view, stops } = mount(element, draft, place.path);
    editor.current = view;
    // From outside a shadow root this does not look like typing, and the test table would take it.
    element.onkeydown = (event) => {
      if (event.key !== 'F2') event.stopPropagation();
    };
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, [draft, place.path]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !place.line) return;
    const cursor = EditorSelection.cursor(offsetOf(view.state.doc, place.line, place.column));
    view.dispatch({
      selection: cursor,
      effects: EditorView.scrollIntoView(cursor, { y: 'center' }),
    });
    view.focus();
  }, [place]);

  return <div class="code-editor" ref={host} />;
}
