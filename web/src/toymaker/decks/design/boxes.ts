/** Edits to the boxes of the side that is in view. */
import { batch } from '@preact/signals';
import { type Box, MOST_BOXES, sideOf, withSide } from '../template';
import type { DeckWork } from '../work';

const COPY_OFFSET = 3;

export function boxesOf(work: DeckWork): Box[] {
  return sideOf(work.draft.value.template, work.side.value).boxes;
}

export function selectedBox(work: DeckWork): Box | undefined {
  return boxesOf(work)[work.box.value ?? -1];
}

function setBoxes(work: DeckWork, boxes: Box[], selected?: number, gesture?: string): void {
  batch(() => {
    work.design((template) => withSide(template, work.side.value, { boxes }), gesture);
    work.box.value = selected;
  });
}

/** Changes the selected box. A run of changes to the same keys is one step. */
export function changeBox(work: DeckWork, change: Partial<Box>): void {
  const [index, box] = [work.box.value, selectedBox(work)];
  if (index === undefined || !box) return;
  const keys = Object.keys(change) as (keyof Box)[];
  if (keys.every((key) => change[key] === box[key])) return;
  const gesture = `${work.side.value} ${index} ${keys}`;
  setBoxes(work, boxesOf(work).with(index, { ...box, ...change }), index, gesture);
}

export function hasRoomForBox(work: DeckWork): boolean {
  return boxesOf(work).length < MOST_BOXES;
}

export function addBox(work: DeckWork, box: Box): void {
  const boxes = boxesOf(work);
  if (hasRoomForBox(work)) setBoxes(work, [...boxes, box], boxes.length);
}

export function copyBox(work: DeckWork): void {
  const box = selectedBox(work);
  if (box) addBox(work, { ...box, x: box.x + COPY_OFFSET, y: box.y + COPY_OFFSET });
}

export function removeBox(work: DeckWork): void {
  const index = work.box.value;
  if (index !== undefined) setBoxes(work, boxesOf(work).toSpliced(index, 1));
}

/** Moves the selected box towards the front, or by -1 towards the back. */
export function raiseBox(work: DeckWork, by: 1 | -1): void {
  const [index = -1, box, boxes] = [work.box.value, selectedBox(work), boxesOf(work)];
  const other = boxes[index + by];
  if (box && other) setBoxes(work, boxes.with(index, other).with(index + by, box), index + by);
}
