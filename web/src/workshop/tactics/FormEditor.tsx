/** The editor of a type, a tag, the bots' weights or any other file but a map. */

import { roleOf } from '../../views/tactics/board/inks';
import { Portrait } from '../../views/tactics/board/Portrait';
import type { EditorProps } from '../editors';
import { factsOf } from './facts';
import { asText, get } from './files/values';
import { useSheet } from './forms/context';
import { Members } from './forms/Field';
import { OpenSheet, UndoButtons } from './forms/OpenSheet';

function Whole() {
  const { draft, path, cast, json, root } = useSheet();
  const index = cast.types.findIndex(({ file }) => file === path);
  const type = cast.types[index];
  const isStale = draft.game.value?.behind && type && cast.outline;
  return (
    <>
      <div class="sheet-bar">
        {type && (
          <Portrait sprites={cast.sprites} type={index} team={roleOf(type) === 'terrain' ? 0 : 1} />
        )}
        <div class="grow">
          <h3 class="clipped">{asText(get(json, 'Name')) || root.schema.title}</h3>
          <p class="hint clipped">{type ? factsOf(type) : root.schema.description}</p>
        </div>
        <UndoButtons />
      </div>
      <div class="sheet">
        {isStale && (
          <p class="hint sheet-note">
            The game has errors, so what is inherited is as it was in the last good version.
          </p>
        )}
        <Members spot={root} />
      </div>
    </>
  );
}

export function FormEditor(props: EditorProps) {
  return (
    <OpenSheet {...props}>
      <Whole />
    </OpenSheet>
  );
}
