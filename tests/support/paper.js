// A look at printed pages, by way of poppler. Lengths are in millimetres.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

const PIXELS_PER_MM = 2;

function poppler(program, flags, pdf, ...rest) {
  return execFileSync(program, [...flags, '-', ...rest], { input: pdf, maxBuffer: 1 << 28 });
}

export function textOf(pdf) {
  return String(poppler('pdftotext', [], pdf, '-'));
}

export function paperOf(pdf) {
  const [, ...points] = String(poppler('pdfinfo', [], pdf)).match(/Page size: +(\S+) x (\S+)/);
  return points.map((side) => Math.round((side / 72) * 254) / 10);
}

export function countEmbedded(pdf) {
  return pdf.toString('latin1').match(/\/Subtype \/Image/g).length;
}

class Page {
  constructor(columns, rows, data) {
    Object.assign(this, { columns, rows, data });
  }

  #start(column, row) {
    return (row * this.columns + column) * 3;
  }

  #has(colour, start) {
    for (let band = 0; band < 3; band++) {
      if (Math.abs(colour[band] - this.data[start + band]) >= 24) return false;
    }
    return true;
  }

  at(x, y) {
    const start = this.#start(Math.floor(x * PIXELS_PER_MM), Math.floor(y * PIXELS_PER_MM));
    return [...this.data.subarray(start, start + 3)];
  }

  isAt(colour, x, y) {
    return this.#has(
      colour,
      this.#start(Math.floor(x * PIXELS_PER_MM), Math.floor(y * PIXELS_PER_MM)),
    );
  }

  /** Around all of a colour but the thin lines where two others blend. Undefined if there is none. */
  boxOf(colour) {
    const diagonal = this.#start(1, 1);
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (let row = 0; row < this.rows - 1; row++) {
      for (let column = 0; column < this.columns - 1; column++) {
        const start = this.#start(column, row);
        if (!this.#has(colour, start) || !this.#has(colour, start + diagonal)) continue;
        [left, top] = [Math.min(left, column), Math.min(top, row)];
        [right, bottom] = [Math.max(right, column + 2), row + 2];
      }
    }
    const [x, y, w, h] = [left, top, right - left, bottom - top].map((at) => at / PIXELS_PER_MM);
    return right > 0 ? { x, y, w, h } : undefined;
  }

  /** Whether a thin dark line passes within half a millimetre. */
  isMarkedAt(x, y) {
    const steps = [-0.5, 0, 0.5];
    return steps.some((dx) => steps.some((dy) => Math.max(...this.at(x + dx, y + dy)) < 128));
  }
}

export function pagesOf(pdf) {
  let rest = poppler('pdftoppm', ['-r', `${PIXELS_PER_MM * 25.4}`], pdf);
  const pages = [];
  while (rest.length > 0) {
    const [header, columns, rows] = rest.toString('latin1', 0, 30).match(/^P6\n(\d+) (\d+)\n255\n/);
    const end = header.length + columns * rows * 3;
    pages.push(new Page(Number(columns), Number(rows), rest.subarray(header.length, end)));
    rest = rest.subarray(end);
  }
  return pages;
}

/** To within the pixels at a shape's edges. */
export function assertBox(actual, expected, what) {
  const isNear = Object.entries(expected).every(([key, to]) => Math.abs(actual?.[key] - to) <= 1);
  assert.ok(isNear, `${what}: ${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}
