import { useState } from 'preact/hooks';
import { type Frame, useFrame } from '../../view';
import type { Picture } from '../items';

interface ImageProps {
  picture: Picture;
  width?: number;
  /** What it is in has a name already. */
  silent?: boolean;
}

/** The pictures that have arrived, which need no words in their place when shown again. */
const arrived = new Set<string>();

export function addressOf(picture: Picture, frame: Frame): string {
  return 'file' in picture ? frame.pictureAt(picture.file) : picture.image;
}

/** A standard design or one of the pack's pictures. Until it comes, its description. */
export function Image({ picture, width, silent }: ImageProps) {
  const frame = useFrame();
  const [failed, setFailed] = useState<string>();
  const [, setLoaded] = useState<string>();
  const design = 'image' in picture ? picture : undefined;
  const address = addressOf(picture, frame);
  const alt = picture.alt ?? '';

  function onLoad() {
    arrived.add(address);
    setLoaded(address);
  }

  if (failed === address) {
    return (
      <span class="script-image missing" aria-hidden={silent}>
        {alt}
      </span>
    );
  }
  return (
    <span class={design ? 'script-image design' : 'script-image'} style={{ width }}>
      <img
        src={address}
        alt={silent ? '' : alt}
        draggable={false}
        style={{ aspectRatio: design && design.w / design.h }}
        onLoad={onLoad}
        onError={() => setFailed(address)}
      />
      {silent && !arrived.has(address) && (
        <span class="awaited" aria-hidden>
          {alt}
        </span>
      )}
      {design?.text && (
        <span aria-hidden style={{ color: design.ink }}>
          {design.text}
        </span>
      )}
    </span>
  );
}
