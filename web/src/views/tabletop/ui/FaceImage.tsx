import { useContext, useState } from 'preact/hooks';
import { type Face, needsUnderline, numberScale } from '../items';
import { TableConsent } from '../windows/pictures/consent';
import './face-image.css';

/** The pictures that have arrived, which need no placeholder when they are shown again. */
const arrived = new Set<string>();

/** The height of writing, as a share of its face's, at which every word fits. */
function textScale(text: string, ratio: number): number {
  const longestWord = Math.max(...text.split(/\s/).map((word) => word.length));
  const fitting = Math.min((1.4 * ratio) / longestWord, Math.sqrt((0.6 * ratio) / text.length));
  return Math.min(numberScale(text), fitting);
}

/** A face as an element, as large as fits in the box around it. An empty `image` is an outline. */
export function FaceImage({ face }: { face: Face }) {
  const { image, text, ink, w, h } = face;
  const allowed = useContext(TableConsent).gate.value(image);
  const [settled, setSettled] = useState<{ image: string; failed: boolean }>();
  const outcome = settled?.image === image ? settled : undefined;

  function onLoad() {
    arrived.add(image);
    setSettled({ image, failed: false });
  }

  function state(): string {
    if (!image) return 'outline';
    if (!allowed || outcome?.failed) return 'missing';
    return outcome || arrived.has(image) ? 'ready' : 'loading';
  }

  return (
    <span class="face" data-state={state()} style={{ '--ratio': w / h }}>
      {image && allowed && !outcome?.failed && (
        // The key keeps the last picture from showing while the next one loads.
        <img
          key={image}
          src={image}
          alt=""
          draggable={false}
          onLoad={onLoad}
          onError={() => setSettled({ image, failed: true })}
        />
      )}
      {text && (
        <span
          aria-hidden
          class={needsUnderline(text) ? 'face-number underlined' : 'face-number'}
          style={{ color: ink, '--scale': textScale(text, w / h) }}
        >
          {text}
        </span>
      )}
    </span>
  );
}
