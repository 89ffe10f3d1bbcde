/** The editor in the site's own colours, which desk.css gives for both themes. */
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const SELECTED = 'color-mix(in srgb, var(--gold) 32%, transparent)';
const RAISED = {
  background: 'var(--surface-raised)',
  color: 'var(--text)',
  borderColor: 'var(--border)',
};

export const theme = [
  EditorView.theme({
    '&': { height: '100%', color: 'var(--text)', fontSize: 'var(--code-size)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.55' },
    '.cm-gutters': {
      background: 'var(--surface-raised)',
      color: 'var(--text-muted)',
      border: 'none',
    },
    '.cm-activeLine': { background: 'color-mix(in srgb, var(--hover) 55%, transparent)' },
    '.cm-cursor': { borderLeftColor: 'var(--text)' },
    '.cm-selectionBackground, .cm-selectionMatch, .cm-searchMatch': { background: SELECTED },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: SELECTED,
    },
    '.cm-panels, .cm-textfield, .cm-button, .cm-foldPlaceholder': RAISED,
    '.cm-tooltip': {
      ...RAISED,
      borderRadius: '6px',
      boxShadow: 'var(--shadow)',
      maxWidth: '32rem',
    },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: SELECTED, color: 'var(--text)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--accent)' },
      { tag: tags.string, color: 'var(--success)' },
      { tag: tags.number, color: 'var(--code-number)' },
      { tag: [tags.propertyName, tags.standard(tags.variableName)], color: 'var(--code-name)' },
      { tag: tags.comment, color: 'var(--text-muted)', fontStyle: 'italic' },
    ]),
  ),
];
