/** The faces of a look: their order, their pictures, and what is written on them. */
import { ArrowDown, ArrowUp, ImageUp, Trash2 } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { IconButton } from '../ui/IconButton';
import type { Look, LookFace } from '../views/tabletop/items';
import { FaceImage } from '../views/tabletop/ui/FaceImage';
import { faceOfLook, faceTitle, movedFace } from './looks';
import { NumberField } from './NumberField';

const MOST_VALUE = 999_999_999;

interface FaceListProps {
  look: Look;
  /** The face that the preview shows. */
  shown: number;
  onShow(index: number): void;
  onChange(faces: LookFace[]): void;
  onReplace(index: number): void;
}

interface FaceRowProps extends FaceListProps {
  faces: LookFace[];
  face: LookFace;
  index: number;
  onMove(by: number): void;
  onRemove(): void;
}

function FaceRow({ look, faces, face, index, ...on }: FaceRowProps) {
  const title = faceTitle(look, index);
  const picture = faceOfLook(look, index);
  const change = (changes: Partial<LookFace>) =>
    on.onChange(faces.map((other) => (other === face ? { ...face, ...changes } : other)));
  const words = (label: string, key: 'name' | 'text') => (
    <label class="look-field">
      <span class="label">{label}</span>
      <input
        class="field"
        aria-label={`${title}: ${label}`}
        value={face[key] ?? ''}
        onInput={(event) => change({ [key]: event.currentTarget.value || undefined })}
      />
    </label>
  );

  return (
    <li class="face-row" onFocusIn={() => on.onShow(index)}>
      <button
        type="button"
        class="face-box"
        aria-label={`${title}: Preview`}
        aria-pressed={on.shown === index}
        onClick={() => on.onShow(index)}
      >
        {picture && <FaceImage face={picture} />}
      </button>
      <div class="row face-tools">
        <b class="grow">{title}</b>
        <IconButton
          icon={ImageUp}
          label={`${title}: Change the picture`}
          onClick={() => on.onReplace(index)}
        />
        <IconButton
          icon={ArrowUp}
          label={`${title}: Move up`}
          disabled={index === 0}
          onClick={() => on.onMove(-1)}
        />
        <IconButton
          icon={ArrowDown}
          label={`${title}: Move down`}
          disabled={index === faces.length - 1}
          onClick={() => on.onMove(1)}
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
      </div>
    </li>
  );
}

export function FaceList(props: FaceListProps) {
  const faces = props.look.faces ?? [];
  const list = useRef<HTMLOListElement>(null);

  /** The focus goes with a face that moves, and to its neighbour when it is removed. */
  function rearrange(next: LookFace[], focused: number) {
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
          faces={faces}
          face={face}
          index={index}
          onMove={(by) => rearrange(movedFace(faces, index, index + by), index + by)}
          onRemove={() =>
            rearrange(
              faces.filter((other) => other !== face),
              index,
            )
          }
        />
      ))}
    </ol>
  );
}
