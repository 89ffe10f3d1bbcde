/** Pictures of a draft's cards, drawn by the server as they come into sight. */
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { oneAtATime } from './one-at-a-time';
import type { Deck, Draft, decks, Warning } from './routes';
import { excerpt, longestFirst, type Row } from './sheet';
import type { Template } from './template';

interface Proof {
  /** What it was drawn from. The back has no row. */
  row?: Row;
  template: Template;
  name: string;
  width: number;
  image?: string;
  warnings: Warning[];
}

export interface Wish {
  /** Indexes of rows, or BACK. */
  cards: readonly number[];
  width: number;
  /** Afterwards, look through the wordiest rows for text that does not fit. */
  survey?: boolean;
}

export const BACK = -1;
const BATCH = 24;
const SURVEYED = 10 * BATCH;
const SURVEY_WIDTH = 100;
const MOST_PICTURES = 400;

export class Proofs {
  /** The last picture of each card, which stays until the next has come. Oldest first. */
  private readonly drawn = signal<ReadonlyMap<number, Proof>>(new Map());
  /** About the template as a whole. */
  readonly warnings = signal<Warning[]>([]);
  /** About the rows whose pictures are current. */
  readonly flagged = computed(() =>
    [...this.drawn.value.keys()].flatMap((card) => (card === BACK ? [] : this.warningsOf(card))),
  );
  readonly problem = signal<string | undefined>(undefined);
  private wish: Wish = { cards: [], width: 0 };
  readonly refresh = oneAtATime(() => this.drawNext());

  constructor(
    private readonly draft: ReadonlySignal<Draft>,
    private readonly preview: typeof decks.preview,
  ) {}

  want(wish: Wish): void {
    this.wish = wish;
    this.refresh();
  }

  /** Takes a saved version's own faces, which spares drawing them again. */
  adopt(deck: Deck, { sheet, template, name }: Draft): void {
    const about = { template, name, width: Number.POSITIVE_INFINITY };
    const drawn = new Map<number, Proof>([[BACK, { ...about, image: deck.back, warnings: [] }]]);
    deck.faces.forEach(({ image }, index) => {
      drawn.set(index, { ...about, row: sheet.rows[index], image, warnings: [] });
    });
    for (const warning of deck.warnings.filter(isAboutDrawing)) {
      if (warning.index !== undefined) drawn.get(warning.index)?.warnings.push(warning);
    }
    this.drawn.value = drawn;
    this.warnings.value = deck.warnings.filter(({ code }) => code === 'column');
  }

  imageOf(card: number): string | undefined {
    return this.drawn.value.get(card)?.image;
  }

  /** Whether a card's picture is of the draft as it is now. */
  isCurrent(card: number): boolean {
    const proof = this.drawn.value.get(card);
    const { sheet, template, name } = this.draft.value;
    return proof?.template === template && proof.name === name && proof.row === sheet.rows[card];
  }

  warningsOf(card: number): Warning[] {
    return this.isCurrent(card) ? (this.drawn.value.get(card)?.warnings ?? []) : [];
  }

  private nextBatch(): Wish {
    const { sheet, template } = this.draft.value;
    const { cards, width, survey } = this.wish;
    const lacking = cards.filter((card) => {
      const sharp = (this.drawn.value.get(card)?.width ?? 0) >= width;
      return card < sheet.rows.length && !(sharp && this.isCurrent(card));
    });
    if (lacking.length > 0 || !survey) return { cards: lacking.slice(0, BATCH), width };
    const texts = template.boxes.map(({ text }) => text ?? '');
    const wordiest = longestFirst(sheet, texts).slice(0, SURVEYED);
    const unseen = wordiest.filter((card) => !this.isCurrent(card));
    return { cards: unseen.slice(0, BATCH), width: SURVEY_WIDTH };
  }

  private async drawNext(): Promise<void> {
    const batch = this.nextBatch();
    if (batch.cards.length === 0) return;
    try {
      await this.draw(this.draft.value, batch);
      this.problem.value = undefined;
      this.refresh();
    } catch (error) {
      this.problem.value = (error as Error).message;
    }
  }

  private async draw(draft: Draft, { cards, width }: Wish): Promise<void> {
    const { sheet, template, name } = draft;
    const indexes = cards.filter((card) => card !== BACK);
    const { faces, back, warnings } = await this.preview({
      ...draft,
      // A sheet needs a row, even to show the back.
      sheet: excerpt(sheet, indexes.length > 0 ? indexes : [0]),
      rows: [...indexes.keys()],
      back: cards.includes(BACK),
      width,
    });

    const drawn = new Map(this.drawn.value);
    for (const card of cards) {
      const place = card === BACK ? undefined : indexes.indexOf(card);
      const own = warnings.filter((warning) => warning.index === place && isAboutDrawing(warning));
      const image = place === undefined ? back : faces[place];
      drawn.delete(card);
      drawn.set(card, { row: sheet.rows[card], template, name, width, image, warnings: own });
    }
    forgetOldPictures(drawn);
    this.drawn.value = drawn;
    this.warnings.value = warnings.filter(({ code }) => code === 'column');
  }
}

function isAboutDrawing({ code }: Warning): boolean {
  return code === 'overflow' || code === 'glyphs';
}

/** Their warnings stay. */
function forgetOldPictures(drawn: Map<number, Proof>): void {
  const held = [...drawn].filter(([, { image }]) => image?.startsWith('data:'));
  for (const [card, proof] of held.slice(0, -MOST_PICTURES)) {
    drawn.set(card, { ...proof, image: undefined, width: 0 });
  }
}
