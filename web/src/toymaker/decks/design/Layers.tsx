/** The boxes as a list, front first, with what adds, restacks and removes them. */
import { ArrowDown, ArrowUp, Copy, Image, Plus, Square, Trash, Type } from 'lucide-preact';
import { IconButton } from '../../../ui/IconButton';
import { inGroups, type MenuEntry } from '../../../ui/Menu';
import { opensMenu } from '../../../ui/overlays';
import { columnNaming } from '../sheet';
import { type Box, boxName, newBox } from '../template';
import type { DeckWork } from '../work';
import { addBox, boxesOf, copyBox, hasRoomForBox, raiseBox, removeBox, selectedBox } from './boxes';

const ICONS = { text: Type, picture: Image, shape: Square };

function additions(work: DeckWork): MenuEntry[] {
  const { sheet, template } = work.draft.value;
  const onFace = work.side.value === 'face';

  function adding(label: string, kind: Box['kind'], column?: () => string | undefined) {
    return {
      label,
      icon: ICONS[kind],
      run: () => addBox(work, newBox(kind, template, column?.())),
    };
  }

  const art = () =>
    onFace ? columnNaming(sheet, Object.keys(template.pictures ?? {})) : undefined;
  return inGroups([
    [adding('Text', 'text'), adding('Picture', 'picture', art), adding('Shape', 'shape')],
    onFace ? sheet.columns.map((column) => adding(`{${column}}`, 'text', () => column)) : [],
  ]);
}

export function Layers({ work }: { work: DeckWork }) {
  const boxes = boxesOf(work);
  const index = selectedBox(work) && work.box.value;
  const idle = index === undefined;
  const full = !hasRoomForBox(work);

  function select(place: number) {
    work.box.value = place === index ? undefined : place;
  }

  return (
    <section class="layers" aria-label="Boxes">
      <button type="button" class="button" disabled={full} {...opensMenu('Add', additions(work))}>
        <Plus size={16} />
        Add a box
      </button>
      <ul>
        {[...boxes.entries()].reverse().map(([place, box]) => {
          const Icon = ICONS[box.kind];
          return (
            <li key={place}>
              <button type="button" aria-pressed={place === index} onClick={() => select(place)}>
                <Icon size={15} />
                <bdi class="clipped">{boxName(box)}</bdi>
              </button>
            </li>
          );
        })}
      </ul>
      <div class="row">
        <IconButton
          icon={ArrowUp}
          label="Bring forward"
          disabled={idle || index === boxes.length - 1}
          onClick={() => raiseBox(work, 1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Send backward"
          disabled={!index}
          onClick={() => raiseBox(work, -1)}
        />
        <IconButton
          icon={Copy}
          label="Copy the box"
          disabled={idle || full}
          onClick={() => copyBox(work)}
        />
        <IconButton
          icon={Trash}
          label="Remove the box"
          disabled={idle}
          onClick={() => removeBox(work)}
        />
      </div>
    </section>
  );
}
