/** Completes the Lua API from the annotations that editors outside the browser use too. */
import { type Completion, type CompletionSource, completeAnyWord } from '@codemirror/autocomplete';
import game from '../../../../lua-types/script/game.lua';
import pieces from '../../../../lua-types/script/pieces.lua';
import run from '../../../../lua-types/script/run.lua';
import server from '../../../../lua-types/script/server.lua';
import core from '../../../../lua-types/story/core.lua';
import modules from '../../../../lua-types/story/modules.lua';
import type { EngineName } from '../api';
import { type Name, readAnnotations } from './annotations';

function annotationsFor(engine: EngineName, path: string): string[] {
  if (engine === 'story') return [core, modules];
  return path === 'run.lua' ? [game, run] : [game, server, pieces];
}

function offer({ name, parameters, about }: Name): Completion {
  return {
    label: name,
    type: parameters ? 'function' : 'property',
    detail: parameters,
    info: about || undefined,
    boost: 1,
  };
}

/** Without types, a colon may lead to any method. */
function namesAfter(names: Name[], owner: string | undefined, joint: string | undefined): Name[] {
  if (joint === ':') return names.filter((each) => each.isMethod);
  const wanted = (owner ?? '').toLowerCase();
  if (joint && !wanted) return [];
  return names.filter((each) => each.owner.toLowerCase() === wanted && !each.isMethod);
}

export function completeLua(engine: EngineName, path: string): CompletionSource {
  const names = annotationsFor(engine, path).flatMap(readAnnotations);
  return async (context) => {
    const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, context.pos);
    const isInString = (before.match(/"/g)?.length ?? 0) % 2 === 1;
    const [, owner, joint, word = ''] = /(?:(\w*)(?<!\.)([.:]))?(\w*)$/.exec(before) ?? [];
    if (isInString || before.includes('--') || !(word || joint || context.explicit)) return null;
    const known = namesAfter(names, owner, joint).map(offer);
    const written = word ? ((await completeAnyWord(context))?.options ?? []) : [];
    const own = written.filter(({ label }) => !known.some((each) => each.label === label));
    return { from: context.pos - word.length, options: [...known, ...own], validFor: /^\w+$/ };
  };
}
