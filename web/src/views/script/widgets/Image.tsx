import { useState } from 'preact/hooks';
import { useFrame } from '../../view';
import type { Picture } from '../items';

interface ImageProps {
  picture: Picture;
  width?: number;
  /** What it is in has a name already. */
  silent?: boolean;
}

/** A standard design or one of the pack's pictures. If that is missing, its description. */
export function Image({ picture, width, silent }: ImageProps) {
  const frame = useFrame();
  const [failed, setFailed] = useState<string>();
  const design = 'image' in picture ? picture : undefined;
  const address = 'file' in picture ? frame.pictureAt(picture.file) : picture.image;
  const alt = picture.alt ?? '';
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
        onError={() => setFailed(address)}
      />
      {design?.text && (
        <span aria-hidden style={{ color: design.ink }}>
          {design.text}
        </span>
      )}
    </span>
  );
}
