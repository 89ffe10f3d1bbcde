import type { Area, Line, Page, Plan, PrintedFace } from './plan';

/** Tiny pieces can fill a page with more than a small diagram could show. */
const FACES_MAX = 600;

function boxOf([x, y, width, height]: Area) {
  return { x, y, width, height };
}

function pathOf(lines: Line[]): string {
  return lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('');
}

function FaceDiagram({ face: { image, x, y, w, h, turn, clip } }: { face: PrintedFace }) {
  return (
    <svg {...boxOf(clip)} viewBox={clip.join(' ')} aria-hidden="true">
      <rect class="print-bleed" {...boxOf(clip)} />
      <image
        href={image}
        {...boxOf([-w / 2, -h / 2, w, h])}
        preserveAspectRatio="none"
        transform={`translate(${x} ${y}) rotate(${turn})`}
      />
    </svg>
  );
}

/** A page in small, with its pieces where they will be printed. */
export function PageDiagram({ plan, page, side }: { plan: Plan; page: Page; side: string }) {
  return (
    <figure class="print-page">
      <svg
        viewBox={`0 0 ${plan.width} ${plan.height}`}
        role="img"
        aria-label={`The first sheet: ${side.toLowerCase()}`}
      >
        {page.tabs.map((tab) => (
          <rect key={tab.join()} class="print-bleed" {...boxOf(tab)} />
        ))}
        {page.faces.slice(0, FACES_MAX).map((face) => (
          <FaceDiagram key={face.clip.join()} face={face} />
        ))}
        <path class="print-marks" d={pathOf(page.cuts)} />
        <path class="print-marks" d={pathOf(page.folds)} stroke-dasharray="1" />
      </svg>
      <figcaption class="hint">{side}</figcaption>
    </figure>
  );
}
