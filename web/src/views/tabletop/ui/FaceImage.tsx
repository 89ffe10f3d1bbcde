import { type Face, needsUnderline, numberScale } from '../items';

/** A face as an element, as large as fits in the box around it. */
export function FaceImage({ face, lazy }: { face: Face; lazy?: boolean }) {
  const { image, text, ink, w, h } = face;
  return (
    <span class="face" style={{ '--ratio': w / h }}>
      <img src={image} alt="" draggable={false} loading={lazy ? 'lazy' : 'eager'} />
      {text && (
        <span
          aria-hidden
          class={needsUnderline(text) ? 'face-number underlined' : 'face-number'}
          style={{ color: ink, '--scale': numberScale(text) }}
        >
          {text}
        </span>
      )}
    </span>
  );
}
