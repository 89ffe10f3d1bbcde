/** A page with its cells over it, which can be left out, and the edges of the crop to drag. */
import { useRef } from 'preact/hooks';
import type { Box, Size } from '../../../views/tabletop/geometry';
import { sharesOf } from '../pointing';
import { type Cuts, type Edge, withEdgeAt } from './cuts';

const HANDLES: Edge[][] = [
  ['left'],
  ['right'],
  ['top'],
  ['bottom'],
  ['left', 'top'],
  ['right', 'top'],
  ['left', 'bottom'],
  ['right', 'bottom'],
];

interface CutOverlayProps {
  image: string;
  sheet: Size;
  cuts: Cuts;
  cells: readonly Box[];
  wanted: readonly boolean[];
  onCuts(cuts: Cuts): void;
  onToggle(index: number): void;
}

function placed({ left, top, right, bottom }: Box, { w, h }: Size) {
  const shares = [top / h, 1 - right / w, 1 - bottom / h, left / w];
  return { inset: shares.map((share) => `${100 * share}%`).join(' ') };
}

export function CutOverlay({ image, sheet, cuts, cells, wanted, ...on }: CutOverlayProps) {
  const page = useRef<HTMLDivElement>(null);
  const crop = { ...cuts, right: sheet.w - cuts.right, bottom: sheet.h - cuts.bottom };

  function drag(event: PointerEvent, edges: Edge[]) {
    if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const { x, y } = sharesOf(event, page.current);
    const place = (edge: Edge) => (edge === 'left' || edge === 'right' ? x * sheet.w : y * sheet.h);
    on.onCuts(edges.reduce((moved, edge) => withEdgeAt(moved, sheet, edge, place(edge)), cuts));
  }

  return (
    <div ref={page} class="fitted cut-page" style={{ '--ratio': sheet.w / sheet.h }}>
      <img src={image} alt="" draggable={false} />
      <div class="cut-shade">
        <div style={placed(crop, sheet)} />
      </div>
      {cells.map((cell, index) => (
        <button
          key={index}
          type="button"
          class="cut-cell"
          aria-label={`Cell ${index + 1}`}
          aria-pressed={wanted[index]}
          style={placed(cell, sheet)}
          onClick={() => on.onToggle(index)}
        />
      ))}
      <div class="cut-crop" style={placed(crop, sheet)}>
        {HANDLES.map((edges) => (
          <span
            key={edges.join()}
            data-edges={edges.join(' ')}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(event, edges)}
          />
        ))}
      </div>
    </div>
  );
}
