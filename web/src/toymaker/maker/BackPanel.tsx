/** The back that a batch shares: choosing it, swapping it for a face, and confirming it. */
import { ArrowLeftRight, Check, Crop, ImageUp, Spade } from 'lucide-preact';
import { standardBack } from '../../looks/completing';
import { newLookId } from '../../looks/looks';
import type { MenuEntry } from '../../ui/Menu';
import { opensMenu } from '../../ui/overlays';
import { toast } from '../../ui/toast';
import { FaceImage } from '../../views/tabletop/ui/FaceImage';
import { crop } from './adding';
import type { Bench, BenchProps } from './bench';
import { type Batch, type Draft, swapped, withBack, withBatch } from './draft';
import { sourcesFor } from './sources';

async function takeStandardBack(bench: Bench, { look }: Draft): Promise<void> {
  const face = await standardBack(look.kind);
  const back = face && { image: face.image, key: newLookId() };
  bench.change((now) => withBack(now, back));
}

function entriesFor({ bench, draft }: BenchProps, { back }: Batch): MenuEntry[] {
  const standard = () => void takeStandardBack(bench, draft).catch(({ message }) => toast(message));
  return [
    ...sourcesFor(bench, 'back'),
    { label: 'The standard back', icon: Spade, run: standard },
    ...(back ? [{ label: 'Crop', icon: Crop, run: () => crop(bench, back, 'back') }] : []),
  ];
}

function stateOf({ look, faces }: Draft, { back, confirmed, keepsSize }: Batch): string {
  const seen = look.kind === 'standee' ? 'It is the side that everybody sees. ' : '';
  if (confirmed) return `${seen}Every ${look.kind} of this batch has this back and this size.`;
  if (back) return `Is this the back? ${seen}Confirming it fixes the size of the whole batch.`;
  if (faces[0]) return `These faces need a back. ${seen}`;
  return `${seen}Your first picture becomes the back${keepsSize ? ', at the same size as before' : ''}.`;
}

export function BackPanel({ batch, ...props }: BenchProps & { batch: Batch }) {
  const { bench, draft } = props;
  const { back, confirmed } = batch;
  const index = draft.faces[bench.shown.value] ? bench.shown.value : 0;
  const { w, h } = draft.look;
  return (
    <div class="back-panel">
      <div class="face-box" role="img" aria-label={back ? 'The back' : 'No back yet'}>
        <FaceImage face={{ image: back?.thumbnail ?? back?.image ?? '', w, h }} />
      </div>
      <p>{stateOf(draft, batch)}</p>
      <div class="row wrapping">
        {back && (
          // It stays once it is pressed, so that the focus has somewhere to be.
          <button
            type="button"
            class={confirmed ? 'button quiet confirmed' : 'button primary'}
            aria-disabled={confirmed}
            onClick={() => bench.change((now) => withBatch(now, { confirmed: true }))}
          >
            <Check size={18} /> {confirmed ? 'Confirmed' : 'Confirm the back'}
          </button>
        )}
        {back && !confirmed && (
          <button
            type="button"
            class="button"
            onClick={() => bench.change((now) => swapped(now, index))}
          >
            <ArrowLeftRight size={18} />
            {draft.faces[1] ? `Swap with face ${index + 1}` : 'Swap: this is the face'}
          </button>
        )}
        <button type="button" class="button" {...opensMenu('The back', entriesFor(props, batch))}>
          <ImageUp size={18} /> {back ? 'Another back' : 'Choose the back'}
        </button>
      </div>
    </div>
  );
}
