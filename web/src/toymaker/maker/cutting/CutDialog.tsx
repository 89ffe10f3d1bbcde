/** Crops a picture, or cuts the pages of a sheet into a grid of them. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog';
import { Form, FormButtons, Problem } from '../../../ui/Form';
import { useFetched } from '../../../ui/fetched';
import { Loading } from '../../../ui/status';
import type { Size } from '../../../views/tabletop/geometry';
import { countOf } from '../../../views/tabletop/items';
import { addPaintings, type Painting } from '../adding';
import type { Bench, ToolProps } from '../bench';
import { CutFields, PageFields } from './CutFields';
import { CutOverlay } from './CutOverlay';
import { type Cuts, cellsOf, pagesIn, UNCUT } from './cuts';
import { guessCuts } from './scanning';
import { type Cutting, cellKey, cutOut, type Page, readPage, sendPage, wantedCells } from './sheet';

const NO_ROOM = 'The margins and gaps leave no room for the cells.';

function changeCutting(bench: Bench, changes: Partial<Cutting>): void {
  const { cutting } = bench.work.peek();
  if (cutting) bench.set({ cutting: { ...cutting, ...changes } });
}

async function loadPage(bench: Bench, number: number): Promise<Page> {
  const files = bench.sheetFiles;
  const images = () => bench.work.peek().cutting?.images;
  try {
    const image = images()?.[number] ?? (await sendPage(files, number));
    if (files === bench.sheetFiles)
      changeCutting(bench, { images: { ...images(), [number]: image } });
    return await readPage(number, image);
  } catch (error) {
    throw new Error(`Page ${number}: ${(error as Error).message}`);
  }
}

/** A back is one picture, so just one cell can be wanted for it. */
function onlyFirst(wanted: boolean[]): boolean[] {
  const first = wanted.indexOf(true);
  return wanted.map((_, index) => index === first);
}

interface CutterProps extends ToolProps {
  cutting: Cutting;
  cuts: Cuts;
  /** The size of the first page, on which the cuts are measured. */
  sheet: Size;
}

function Cutter({ bench, target, onClose, cutting, cuts, sheet }: CutterProps) {
  const { shown, count, chosen } = cutting;
  const { value: page, problem } = useFetched(() => loadPage(bench, shown), String(shown));
  const [reading, setReading] = useState<number>();
  const change = (changes: Partial<Cutting>) => changeCutting(bench, changes);
  const single = target === 'back';
  const cells = cellsOf(cuts, sheet);
  const wantedOn = (one: Page) => {
    const all = wantedCells(cutting, one, sheet, cells);
    return single ? onlyFirst(all) : all;
  };
  const wanted = useMemo(() => (page ? wantedOn(page) : []), [page, cuts, chosen]);
  const pages = single ? [shown] : pagesIn(cutting.range, count);

  function choose(wants: (index: number) => boolean) {
    const choices = cells.map((_, index) => [cellKey(shown, index), wants(index)]);
    change({ chosen: { ...chosen, ...Object.fromEntries(choices) } });
  }

  function toggle(index: number) {
    if (single) choose((other) => other === index);
    else change({ chosen: { ...chosen, [cellKey(shown, index)]: !wanted[index] } });
  }

  function paintingsOf(one: Page, before: number): Painting[] {
    const { picture } = one;
    const kept = wantedOn(one);
    const alone = cells.length === 1 && pages?.length === 1;
    return cells
      .filter((_, index) => kept[index])
      .map((cell, index) => {
        const title = alone ? cutting.title : `${cutting.title} ${before + index + 1}`.trim();
        return {
          name: title,
          paint: () => cutOut(cutting, picture, sheet, cell),
          known: { title },
        };
      });
  }

  async function submit() {
    if (!pages) throw new Error(`Name pages from 1 to ${count}, as in 1-2 or 1, 3.`);
    if (!cells[0]) throw new Error(NO_ROOM);
    const { tool } = bench.work.peek();
    const paintings: Painting[] = [];
    for (const number of pages) {
      setReading(number);
      const one = await loadPage(bench, number).finally(() => setReading(undefined));
      if (bench.work.peek().tool !== tool) return;
      paintings.push(...paintingsOf(one, paintings.length));
    }
    if (!paintings[0]) throw new Error('Every cell is left out. Choose the ones that you want.');
    addPaintings(bench, paintings, target);
    onClose();
  }

  const onlyShown = page && pages?.length === 1 && pages[0] === shown;
  const made = countOf(wanted.filter(Boolean).length, 'picture');
  const verb = `Cut ${onlyShown ? `out ${made}` : countOf(pages?.length ?? 0, 'page')}`;
  return (
    <Form onSubmit={submit} footer={<FormButtons verb={verb} onCancel={onClose} />}>
      <div class="maker-tool large">
        <div class="stack tool-fields">
          {count > 1 && <PageFields cutting={cutting} ranged={!single} onChange={change} />}
          <CutFields cutting={cutting} cuts={cuts} onChange={change} />
          <div class="row wrapping">
            <button
              type="button"
              class="button"
              onClick={() => page && change({ cuts: guessCuts(page.scan, sheet), chosen: {} })}
            >
              Find the grid
            </button>
            <button
              type="button"
              class="button"
              onClick={() => change({ cuts: UNCUT, chosen: {} })}
            >
              Whole page
            </button>
          </div>
          <p class="hint">
            Drag the edges to crop.{' '}
            {single
              ? 'Choose the cell that is the back.'
              : 'Choose a cell to leave it out, or to keep a blank one.'}
          </p>
          <Problem message={problem ?? (cells[0] ? undefined : NO_ROOM)} />
          {reading && <Loading>Reading page {reading}</Loading>}
        </div>
        <div class="tool-stage felt">
          {page ? (
            <CutOverlay
              image={page.picture.src}
              {...{ sheet, cuts, cells, wanted }}
              onCuts={(to) => change({ cuts: to })}
              onToggle={toggle}
            />
          ) : (
            !problem && <Loading>Reading page {shown}</Loading>
          )}
        </div>
      </div>
    </Form>
  );
}

export function CutDialog(props: ToolProps) {
  const { bench, onClose } = props;
  const { cutting } = bench.work.value;
  const { value: first, problem } = useFetched(() => loadPage(bench, 1), cutting?.images[1]);

  useEffect(() => {
    if (first && !cutting?.cuts) changeCutting(bench, { cuts: guessCuts(first.scan, first.size) });
  }, [first, cutting?.cuts]);

  return (
    <Dialog title="Crop and cut" onClose={onClose}>
      {first && cutting?.cuts ? (
        <Cutter {...props} cutting={cutting} cuts={cutting.cuts} sheet={first.size} />
      ) : (
        !problem && <Loading>Reading the sheet</Loading>
      )}
      <Problem message={problem} />
    </Dialog>
  );
}
