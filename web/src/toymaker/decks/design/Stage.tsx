/** The card as the server draws it, under boxes that can be selected, moved and resized. */
import type { TargetedKeyboardEvent, TargetedPointerEvent } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chordOf } from '../../../ui/keys';
import { CardPicture } from '../CardPicture';
import { BACK } from '../proofs';
import { boxName, type Rect, type Template } from '../template';
import { Warnings } from '../Warnings';
import type { DeckWork } from '../work';
import { boxesOf, changeBox, copyBox, raiseBox, removeBox, selectedBox } from './boxes';
import { dragBox, type Grip, type Guides, type Hold, WHOLE } from './snapping';

interface Drag {
  pointer: number;
  grip: Grip;
  from: Rect;
  pressed: { x: number; y: number };
  moved: boolean;
}

const PROOF_WIDTH = 750;
const REACH_PIXELS = 6;
/** A click that wobbles less than this moves nothing. */
const SLACK_PIXELS = 3;
const HOLDS: Hold[] = ['start', 'none', 'end'];
const HANDLES = HOLDS.flatMap((y) => HOLDS.map((x): Grip => ({ x, y }))).filter(
  ({ x, y }) => x !== 'none' || y !== 'none',
);
const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const COMMANDS: Record<string, (work: DeckWork) => void> = {
  Enter: focusSettings,
  Delete: removeBox,
  Backspace: removeBox,
  'Ctrl+D': copyBox,
  PageUp: (work) => raiseBox(work, 1),
  PageDown: (work) => raiseBox(work, -1),
  Escape(work) {
    work.box.value = undefined;
  },
};

function focusSettings(): void {
  document.querySelector<HTMLElement>('.inspector :is(textarea, select)')?.focus();
}

function percent(length: number, whole: number): string {
  return `${(100 * length) / whole}%`;
}

function placed({ x, y, w, h }: Rect, card: Template) {
  const [left, top] = [percent(x, card.w), percent(y, card.h)];
  return { left, top, width: percent(w, card.w), height: percent(h, card.h) };
}

function nudge(work: DeckWork, { key, shiftKey, altKey }: KeyboardEvent): void {
  const [box, arrow] = [selectedBox(work), ARROWS[key]];
  if (!box || !arrow) return;
  const step = altKey ? 0.25 : 1;
  const grip: Grip = shiftKey ? { x: 'end', y: 'end' } : WHOLE;
  const around = { card: work.draft.value.template, others: [], reach: 0 };
  changeBox(work, dragBox(box, grip, { x: arrow.x * step, y: arrow.y * step }, around).rect);
}

function useDragging(work: DeckWork) {
  const drag = useRef<Drag>();
  const [guides, setGuides] = useState<Guides>({});

  function begin(event: PointerEvent, index: number, grip: Grip) {
    const from = boxesOf(work)[index];
    if (!from || event.button !== 0 || !event.isPrimary) return;
    work.box.value = index;
    work.endGesture();
    (event.target as Element).setPointerCapture(event.pointerId);
    const pressed = { x: event.clientX, y: event.clientY };
    drag.current = { pointer: event.pointerId, grip, from, pressed, moved: false };
  }

  function move(event: TargetedPointerEvent<HTMLElement>) {
    const held = drag.current;
    if (held?.pointer !== event.pointerId) return;
    const [x, y] = [event.clientX - held.pressed.x, event.clientY - held.pressed.y];
    held.moved ||= Math.hypot(x, y) > SLACK_PIXELS;
    if (!held.moved) return;
    const card = work.draft.value.template;
    const unit = card.w / event.currentTarget.clientWidth;
    const others = boxesOf(work).filter((_, index) => index !== work.box.value);
    const around = { card, others, reach: event.altKey ? 0 : REACH_PIXELS * unit };
    const dragged = dragBox(held.from, held.grip, { x: x * unit, y: y * unit }, around);
    changeBox(work, dragged.rect);
    setGuides(dragged.guides);
  }

  function end() {
    drag.current = undefined;
    work.endGesture();
    setGuides({});
  }

  /** False if nothing was being dragged. */
  function cancel(): boolean {
    if (!drag.current) return false;
    const { x, y, w, h } = drag.current.from;
    changeBox(work, { x, y, w, h });
    end();
    return true;
  }

  return { guides, begin, move, end, cancel };
}

export function Stage({ work }: { work: DeckWork }) {
  const { template } = work.draft.value;
  const card = work.side.value === 'back' ? BACK : work.row;
  const [index, box] = [work.box.value, selectedBox(work)];
  const { guides, ...dragging } = useDragging(work);
  const stage = useRef<HTMLFieldSetElement>(null);
  const keyed = useRef(false);
  const hint = useId();
  const warnings = work.proofs.warningsOf(card);
  const overflowing = warnings.map((warning) => warning.box);

  useEffect(() => work.proofs.want({ cards: [card], width: PROOF_WIDTH }), [work, card]);

  // A key can copy, restack or remove the box that has the focus.
  useLayoutEffect(() => {
    if (!keyed.current) return;
    keyed.current = false;
    const button = stage.current?.querySelector<HTMLElement>('[aria-pressed="true"]');
    (button ?? stage.current)?.focus();
  });

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    const command = COMMANDS[chordOf(event)];
    if (!command && !ARROWS[event.key]) return;
    event.preventDefault();
    if (dragging.cancel()) return;
    keyed.current = command !== focusSettings;
    if (command) command(work);
    else nudge(work, event);
  }

  return (
    <>
      <div class="stage-room">
        {' '}
        <fieldset
          ref={stage}
          class="card-stage"
          style={{ '--aspect': template.w / template.h }}
          aria-label="Boxes on the card"
          aria-describedby={hint}
          tabIndex={-1}
          onKeyDown={onKeyDown}
          onPointerMove={dragging.move}
          onPointerUp={dragging.end}
          onPointerCancel={dragging.cancel}
        >
          <CardPicture work={work} card={card} />
          {boxesOf(work).map((each, place) => (
            <button
              key={place}
              type="button"
              class={overflowing.includes(place) ? 'stage-box overflowing' : 'stage-box'}
              // The smaller box is the easier to miss, so it is in front for the pointer.
              style={{ ...placed(each, template), zIndex: Math.round(1e6 / (each.w * each.h + 1)) }}
              aria-label={boxName(each)}
              aria-pressed={place === index}
              onDblClick={focusSettings}
              onFocus={() => {
                work.box.value = place;
              }}
              onPointerDown={(event) => {
                event.currentTarget.focus({ preventScroll: true });
                dragging.begin(event, place, WHOLE);
              }}
            />
          ))}
          {box && index !== undefined && (
            <div class="stage-frame" style={placed(box, template)}>
              {HANDLES.map((grip) => (
                <span
                  key={grip}
                  class="stage-handle"
                  data-x={grip.x}
                  data-y={grip.y}
                  onPointerDown={(event) => dragging.begin(event, index, grip)}
                />
              ))}
            </div>
          )}
          {guides.x !== undefined && (
            <span class="stage-guide down" style={{ left: percent(guides.x, template.w) }} />
          )}
          {guides.y !== undefined && (
            <span class="stage-guide across" style={{ top: percent(guides.y, template.h) }} />
          )}
        </fieldset>
      </div>
      <div class="stage-notes">
        <p id={hint} class="hint stage-hint" hidden={warnings.length > 0}>
          Drag a box or its corners; Alt turns snapping off. Arrows move it, and with Shift resize
          it.
        </p>
        <Warnings warnings={warnings} />
      </div>
    </>
  );
}
