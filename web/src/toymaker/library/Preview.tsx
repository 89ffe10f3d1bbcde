/** An item shown large, a face at a time, with what is known about it. */
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../../ui/IconButton';
import { Tag } from '../../ui/status';
import type { NamedFace } from '../../views/tabletop/items';
import { FaceImage } from '../../views/tabletop/ui/FaceImage';
import { facesOfItem } from './faces';
import { kindName, thumbnailOf } from './finding';
import type { LibraryItem } from './shelf';

const UNITS_PER_INCH = 40;
const STRIP_FACES = 5;
/** Arrowing past large items does not fetch each. */
const SETTLE_MS = 150;
const INCHES = new Intl.NumberFormat(undefined, { maximumFractionDigits: 2 });

/** Empty until they are known, or if they cannot be had: the thumbnail stands in for them. */
function useFaces(item: LibraryItem): NamedFace[] {
  const [faces, setFaces] = useState<NamedFace[]>([]);
  useEffect(() => {
    const load = () => facesOfItem(item).then(setFaces, () => setFaces([]));
    const timer = setTimeout(load, item.placement ? 0 : SETTLE_MS);
    return () => clearTimeout(timer);
  }, [item]);
  return faces;
}

function FaceStrip(props: { faces: NamedFace[]; shown: number; onShow(index: number): void }) {
  const { faces, shown, onShow } = props;
  const first = shown - (shown % STRIP_FACES);
  const step = (by: number) => () => onShow((shown + by + faces.length) % faces.length);
  return (
    <>
      <div class="face-strip">
        <IconButton icon={ChevronLeft} label="Previous face" onClick={step(-1)} />
        {faces.slice(first, first + STRIP_FACES).map((face, place) => (
          <button
            key={first + place}
            type="button"
            class="face-box"
            aria-label={face.name}
            aria-pressed={first + place === shown}
            onClick={() => onShow(first + place)}
          >
            <FaceImage face={face} />
          </button>
        ))}
        <IconButton icon={ChevronRight} label="Next face" onClick={step(1)} />
      </div>
      <p class="hint face-caption" aria-live="polite">
        <bdi>{faces[shown]?.name}</bdi> · {shown + 1} of {faces.length}
      </p>
    </>
  );
}

function factsOf(item: LibraryItem): string {
  const [w, h] = [item.w, item.h].map((units) => INCHES.format(units / UNITS_PER_INCH));
  const size = item.kind !== 'setup' && `${w} × ${h} in`;
  const facts = [kindName(item), size, item.public && 'Public', item.by && `From ${item.by}`];
  return facts.filter(Boolean).join(' · ');
}

/** Give it the item's id as its key. */
export function Preview({ item, children }: { item: LibraryItem; children?: ComponentChildren }) {
  const faces = useFaces(item);
  const [shown, setShown] = useState(0);
  return (
    <div class="item-preview">
      <div class="felt preview-stage">
        <span class="face-box">
          <FaceImage face={faces[shown] ?? thumbnailOf(item)} />
        </span>
      </div>
      {faces.length > 1 && <FaceStrip faces={faces} shown={shown} onShow={setShown} />}
      <p class="hint">{factsOf(item)}</p>
      {item.tags && (
        <div class="row wrapping">
          {item.tags.map((tag) => (
            <Tag key={tag}>{tag}</Tag>
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
