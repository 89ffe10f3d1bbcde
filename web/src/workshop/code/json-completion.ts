/** Completes keys and values from the file's schema. */
import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { standardLooks } from '../../views/tabletop/drawers';
import type { OpenDraft } from '../draft';
import { namesFor, type Schema, schemaAt, schemaOf } from '../schemas';

type SyntaxNode = ReturnType<ReturnType<typeof syntaxTree>['resolveInner']>;

/** The keys that lead to a node, with 0 for an item of a list. */
function keysTo(state: EditorState, node: SyntaxNode): (string | number)[] {
  const keys: (string | number)[] = [];
  for (let inner = node; inner.parent; inner = inner.parent) {
    const name = inner.parent.name === 'Property' ? inner.parent.firstChild : null;
    if (name && name.from !== inner.from) keys.unshift(state.sliceDoc(name.from + 1, name.to - 1));
    if (inner.parent.name === 'Array') keys.unshift(0);
  }
  return keys;
}

function offerKeys(draft: OpenDraft, schema: Schema): Completion[] {
  const known = Object.entries(schema.properties ?? {}).filter(([, inner]) => !inner['x-hidden']);
  return [
    ...known.map(([label, inner]) => ({ label, type: 'property', info: inner.description })),
    ...namesFor(draft, schema['x-keys']).map((label) => ({ label, type: 'constant' })),
  ];
}

async function offerDesigns(): Promise<Completion[]> {
  const looks = await standardLooks().catch(() => []);
  return [...looks].map(([id = '', { name }]) => ({ label: id, type: 'constant', detail: name }));
}

async function offerValues(draft: OpenDraft, schema: Schema): Promise<Completion[]> {
  if (schema['x-names'] === 'design') return offerDesigns();
  const values = [...(schema.enum ?? []), ...namesFor(draft, schema['x-names'])];
  return values.map((value) => ({ label: String(value), type: 'constant' }));
}

export function completeJson(draft: OpenDraft, path: string): CompletionSource {
  return async ({ state, pos }) => {
    const node = syntaxTree(state).resolveInner(pos, -1);
    const isKey = node.name === 'PropertyName';
    if (!isKey && node.name !== 'String') return null;
    const schema = schemaAt(schemaOf(draft, path), keysTo(state, node));
    if (!schema || pos === node.to) return null;
    const options = isKey ? offerKeys(draft, schema) : await offerValues(draft, schema);
    return { from: node.from + 1, to: node.to - 1, options, validFor: /^[\w /-]*$/ };
  };
}
