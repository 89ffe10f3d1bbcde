/** What the text editor can do, by the kind of file. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import {
  bracketMatching,
  foldGutter,
  indentOnInput,
  indentUnit,
  StreamLanguage,
} from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { OpenDraft } from '../draft';
import { completeJson } from './json-completion';
import { completeLua } from './lua-completion';
import { theme } from './theme';

const BYTE_ORDER_MARK = '\uFEFF';

function languageOf(draft: OpenDraft, path: string): Extension {
  if (/\.lua$/i.test(path)) {
    const sources = [completeLua(draft.card.peek().engine, path)];
    return [StreamLanguage.define(lua), closeBrackets(), autocompletion({ override: sources })];
  }
  if (!/\.json$/i.test(path)) return /\.(md|txt|msg)$/i.test(path) ? EditorView.lineWrapping : [];
  return [
    json(),
    foldGutter(),
    closeBrackets(),
    autocompletion({ override: [completeJson(draft, path)] }),
  ];
}

/** A file keeps its own line ends, indentation and mark, so that a diff shows only the edit. */
function habitsOf(text: string): Extension {
  const isAllCrlf = text.includes('\r\n') && !/(^|[^\r])\n/.test(text);
  const indent = /^(\t| {2,4})\S/m.exec(text)?.[1] ?? '  ';
  const lineEnd = isAllCrlf ? '\r\n' : '\n';
  return [
    EditorState.lineSeparator.of(lineEnd),
    EditorView.clipboardInputFilter.of((pasted) => pasted.replace(/\r\n?|\n/g, lineEnd)),
    indentUnit.of(indent),
  ];
}

/** Typing over several lines, Chromium adds styled spans, which the content security policy refuses. */
const typingOverLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== 'insertText' || data === null || to <= view.state.doc.lineAt(from).to)
      return false;
    const text = data.replace(/\r\n?|\n/g, view.state.lineBreak);
    view.dispatch(view.state.replaceSelection(text), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});

export function textIn(state: EditorState, before: string): string {
  return (before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '') + state.sliceDoc();
}

export function stateFor(draft: OpenDraft, path: string, onChange: Extension): EditorState {
  const text = draft.textOf(path) ?? '';
  const save = () => {
    void draft.settle();
    return true;
  };
  return EditorState.create({
    doc: text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text,
    extensions: [
      habitsOf(text),
      lintGutter(),
      lineNumbers(),
      history(),
      drawSelection(),
      indentOnInput(),
      bracketMatching(),
      highlightActiveLine(),
      highlightSelectionMatches(),
      languageOf(draft, path),
      keymap.of([
        { key: 'Mod-s', run: save },
        { key: 'Tab', run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({ 'aria-label': `The text of ${path}`, tabindex: '0' }),
      typingOverLines,
      theme,
      onChange,
    ],
  });
}
