/** The faces of a look: their order, their pictures, and what is written on them. */
import { ArrowDown, ArrowUp, ImageUp, Trash2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { IconButton } from '../ui/IconButton';
import type { Look, LookFace } from '../views/tabletop/items';
import { FaceImage } from '../views/tabletop/ui/FaceImage';
import { faceOfLook, faceTitle, movedFace } from './looks';
import { NumberField } from './NumberField';

const MOST_VALUE = 999_999_999;
const LONGEST = { name: 120, text: 500 };
const DRAGGED = 'application/x-toybox-face';

type Listed = LookFace & { thumbnail?: string };

interface FaceListProps<One extends Listed> {
  /** Gives the size, the ink and the kind. */
  look: Look;
  faces: readonly One[];
  /** The face that the preview shows. */
  shown: number;
  onShow(index: number): void;
  onChange(faces: One[]): void;
  /** The props of the button that changes a face's picture. */
  changing(index: number): { onClick(event: { currentTarget: HTMLElement }): void };
  titleOf?(index: number): string;
  /** More fields for a face. */
  more?(face: One, title: string, change: (changes: Partial<One>) => void): ComponentChildren;
}

interface FaceRowProps<One extends Listed> extends FaceListProps<One> {
  face: One;
  index: number;
  onMove(from: number, to: number): void;
  onRemove(): void;
}

/** The props of a row that takes the place of a face that is dragged onto it. */
function useReceiving(onDrop: (from: number) => void) {
  const [receiving, setReceiving] = useState(false);
  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes(DRAGGED)) return;
    event.preventDefault();
    setReceiving(event.type === 'dragover');
    if (event.type === 'drop') onDrop(Number(event.dataTransfer.getData(DRAGGED)));
  }
  const className = receiving ? 'face-row receiving' : 'face-row';
  return { class: className, onDragOver: onDrag, onDragLeave: onDrag, onDrop: onDrag };
}

function FaceRow<One extends Listed>({ look, faces, face, index, ...on }: FaceRowProps<One>) {
  const title = on.titleOf?.(index) ?? faceTitle(look, index);
  const picture = faceOfLook(
    { ...look, faces: [{ ...face, image: face.thumbnail ?? face.image }] },
    0,
  );
  const change = (changes: Partial<LookFace> | Partial<One>) =>
    on.onChange(faces.map((other, at) => (at === index ? { ...face, ...changes } : other)));
  const words = (label: string, key: 'name' | 'text') => (
    <label class={`look-field face-${key}`}>
      <span class="label">{label}</span>
      <input
        class="field"
        aria-label={`${title}: ${label}`}
        maxLength={LONGEST[key]}
        value={face[key] ?? ''}
        onInput={(event) => change({ [key]: event.currentTarget.value || undefined })}
      />
    </label>
  );

  return (
    <li {...useReceiving((from) => on.onMove(from, index))} onFocusIn={() => on.onShow(index)}>
      <button
        type="button"
        class="face-box"
        aria-label={`${title}: Preview`}
        aria-pressed={on.shown === index}
        draggable
        onDragStart={(event) => event.dataTransfer?.setData(DRAGGED, String(index))}
        onClick={() => on.onShow(index)}
      >
        {picture && <FaceImage face={picture} />}
      </button>
      <div class="row face-tools">
        <b class="grow">{title}</b>
        <IconButton icon={ImageUp} label={`${title}: Change the picture`} {...on.changing(index)} />
        <IconButton
          icon={ArrowUp}
          label={`${title}: Move up`}
          disabled={index === 0}
          onClick={() => on.onMove(index, index - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={`${title}: Move down`}
          disabled={index === faces.length - 1}
          onClick={() => on.onMove(index, index + 1)}
        />
        <IconButton icon={Trash2} label={`${title}: Remove`} onClick={on.onRemove} />
      </div>
      <div class="row">
        {words('Name', 'name')}
        {words('Text', 'text')}
        <NumberField
          label="Value"
          name={`${title}: Value`}
          value={face.value}
          min={-MOST_VALUE}
          max={MOST_VALUE}
          optional
          onChange={(value) => change({ value })}
        />
        {on.more?.(face, title, change)}
      </div>
    </li>
  );
}

export function FaceList<One extends Listed>(props: FaceListProps<One>) {
  const { faces } = props;
  const list = useRef<HTMLOListElement>(null);

  /** The focus goes with a face that moves, and to its neighbour when it is removed. */
  function rearrange(next: One[], focused: number) {
    const row = list.current?.children[Math.min(focused, next.length - 1)];
    row?.querySelector('button')?.focus();
    props.onChange(next);
  }

  return (
    <ol ref={list} class="face-list" aria-label="Faces">
      {faces.map((face, index) => (
        <FaceRow
          key={index}
          {...props}
          face={face}
          index={index}
          onMove={(from, to) => rearrange(movedFace(faces, from, to), to)}
          onRemove={() =>
            rearrange(
              faces.filter((_, at) => at !== index),
              index,
            )
          }
        />
      ))}
    </ol>
  );
}
