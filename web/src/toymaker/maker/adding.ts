/** The ways in which pictures reach a draft. */
import { chooseFiles } from '../../looks/files';
import { newLookId } from '../../looks/looks';
import type { Job } from '../../looks/queue';
import { type Upload, uploadPicture } from '../../looks/uploads';
import type { Bench } from './bench';
import { UNCUT } from './cutting/cuts';
import { type Cutting, newCutting, requireOnePage } from './cutting/sheet';
import { backAmong, type Side, type Target, titleOfFile, withPicture } from './draft';
import { blobOf } from './shapes';

/** What browsers call any pasted picture. */
const PASTED_NAME = 'image.png';

function isTiled(bench: Bench): boolean {
  return bench.draft.peek()?.look.kind === 'board';
}

export function addUpload(bench: Bench, upload: Upload, target: Target, known: Partial<Side>) {
  const { image, thumbnail, tiles, width: w, height: h } = upload;
  const side = { key: newLookId(), image, thumbnail, tiles, pixels: { w, h }, ...known };
  bench.change((draft) => withPicture(draft, side, target));
}

/** One of several pictures is never taken for a back, and only the first replaces anything. */
export function targetOf(target: Target, index: number, count: number): Target {
  return index > 0 || (target === 'next' && count > 1) ? 'face' : target;
}

export interface Painting {
  name: string;
  /** Called when its turn comes, so that a hundred are not in memory at once. */
  paint(): HTMLCanvasElement;
  known: Partial<Side>;
}

export function addPaintings(bench: Bench, paintings: readonly Painting[], target: Target): void {
  const jobs = paintings.map(({ name, paint, known }, index) => ({
    name,
    run: async () => uploadPicture(await blobOf(paint()), isTiled(bench)),
    deliver: (upload: Upload) =>
      addUpload(bench, upload, targetOf(target, index, paintings.length), known),
  }));
  bench.queue.add(jobs);
}

function startCutting(bench: Bench, cutting: Cutting, target: Target, files: File[] = []): void {
  bench.sheetFiles = files;
  bench.set({ cutting, tool: { kind: 'cutting', target } });
}

/** A PDF of several pages goes to be cut, unless that would throw somebody out of a dialog. */
function fileJob(bench: Bench, file: File, target: Target): Job<Upload> {
  const title = file.name === PASTED_NAME ? undefined : titleOfFile(file.name);
  return {
    name: file.name,
    run: () => uploadPicture(file, isTiled(bench)),
    deliver(upload) {
      if (upload.pages === 1) return addUpload(bench, upload, target, { title });
      if (bench.work.peek().tool) throw new Error('It has several pages. Try again to cut them.');
      startCutting(bench, newCutting(title ?? '', upload, upload.pages), target, [file]);
    },
  };
}

export function addFiles(bench: Bench, files: readonly File[], target: Target = 'next'): void {
  const batch = bench.draft.peek()?.batch;
  const wantsBack = batch && !batch.confirmed && target === 'next';
  const back = wantsBack ? backAmong(files.map(({ name }) => name)) : undefined;
  const jobs = files.map((file, index) =>
    fileJob(bench, file, index === back ? 'back' : targetOf(target, index, files.length)),
  );
  bench.queue.add(jobs);
}

export function choosePictures(bench: Bench, target: Target): void {
  chooseFiles(target === 'next', (files) => addFiles(bench, files, target));
}

/** Several scans are taken for the pages of one sheet. */
export function chooseSheet(bench: Bench, target: Target): void {
  chooseFiles(target === 'next', (files) => {
    const [file] = files;
    if (!file) return;
    const deliver = (upload: Upload) => {
      if (files[1]) requireOnePage(upload);
      const count = files[1] ? files.length : upload.pages;
      startCutting(bench, newCutting(titleOfFile(file.name), upload, count), target, files);
    };
    bench.queue.add([{ name: file.name, run: () => uploadPicture(file, false), deliver }]);
  });
}

export function crop(bench: Bench, { title, image }: Side, target: Target): void {
  startCutting(bench, { ...newCutting(title ?? '', { image }, 1), cuts: UNCUT }, target);
}
