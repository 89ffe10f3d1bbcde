/** The template editor. */
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { IconButton } from '../../../ui/IconButton';
import { longestFirst } from '../sheet';
import type { SideName } from '../template';
import type { DeckWork } from '../work';
import { ArtShelves } from './ArtShelves';
import { BoxInspector } from './BoxInspector';
import { selectedBox } from './boxes';
import { CardInspector } from './CardInspector';
import { Layers } from './Layers';
import { Stage } from './Stage';
import './design.css';

const SIDES: [SideName, string][] = [
  ['face', 'Face'],
  ['back', 'Back'],
];
const KINDS = { text: 'Text box', picture: 'Picture box', shape: 'Shape' };

function SideSwitch({ work }: { work: DeckWork }) {
  function turnTo(side: SideName) {
    work.box.value = undefined;
    work.side.value = side;
  }
  return (
    <div class="deck-switch">
      {SIDES.map(([side, label]) => (
        <button
          key={side}
          type="button"
          aria-pressed={work.side.value === side}
          onClick={() => turnTo(side)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function RowStepper({ work }: { work: DeckWork }) {
  const { sheet, template } = work.draft.value;
  const count = sheet.rows.length;

  function step(by: number) {
    work.row = (work.row + by + count) % count;
  }

  function showLongest() {
    const own = selectedBox(work)?.text;
    const texts = own?.includes('{') ? [own] : template.boxes.map(({ text }) => text ?? '');
    work.row = longestFirst(sheet, texts)[0] ?? 0;
  }

  return (
    <div class="row row-stepper">
      <IconButton icon={ChevronLeft} label="Previous card" onClick={() => step(-1)} />
      <span role="status">
        {work.row + 1} of {count}
      </span>
      <IconButton icon={ChevronRight} label="Next card" onClick={() => step(1)} />
      <button
        type="button"
        class="button quiet"
        title="The card with most text"
        onClick={showLongest}
      >
        Longest
      </button>
    </div>
  );
}

export function DesignPane({ work }: { work: DeckWork }) {
  const box = selectedBox(work);
  const onFace = work.side.value === 'face';

  function deselect() {
    work.box.value = undefined;
  }

  return (
    <div class="design-pane">
      <div
        class="design-view"
        onPointerDown={({ target }) =>
          (target as Element).closest('button, .stage-handle') || deselect()
        }
      >
        <div class="row design-bar">
          <SideSwitch work={work} />
          {onFace && <RowStepper work={work} />}
        </div>
        <Stage work={work} />
      </div>
      <div class="design-shelves">
        <Layers work={work} />
        <ArtShelves work={work} />
      </div>
      <section class="inspector" aria-label="Settings" onFocusOut={() => work.endGesture()}>
        <div class="row">
          <h3 class="grow">{box ? KINDS[box.kind] : 'The card'}</h3>
          {box && (
            <button type="button" class="button quiet" onClick={deselect}>
              Card settings
            </button>
          )}
        </div>
        {box ? (
          <BoxInspector key={work.box.value} work={work} box={box} />
        ) : (
          <CardInspector work={work} />
        )}
      </section>
    </div>
  );
}
