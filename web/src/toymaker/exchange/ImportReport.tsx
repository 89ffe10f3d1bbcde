/** What an import gave, and what it left out. */
import { Package, Play } from 'lucide-preact';
import { Form } from '../../ui/Form';
import { type Report, startAfresh } from './importing';
import { play, whereToPlay } from './playing';
import { Step } from './Step';
import { counted, tallied } from './words';

function contentsOf({ cards, decks, dice, grid }: Report): string {
  return [
    cards > 0 && counted(cards, 'card'),
    decks > 0 && counted(decks, 'deck'),
    dice > 0 && counted(dice, 'die', 'dice'),
    grid && `a grid of ${grid.columns} by ${grid.rows}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Notes({ title, notes }: { title: string; notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <details class="import-notes" open={notes.length <= 12}>
      <summary>
        {title} ({notes.length})
      </summary>
      <ul aria-label={title}>
        {tallied(notes).map(([note, times]) => (
          <li key={note} dir="auto">
            {note}
            {times > 1 && <span class="hint"> × {times}</span>}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function ImportReport({ report }: { report: Report }) {
  const [whole] = report.items;
  const buttons = (
    <div class="row wrapping">
      <button type="submit" class="button primary" title={whereToPlay()}>
        <Play size={16} />
        Play
      </button>
      <button type="button" class="button" onClick={() => startAfresh()}>
        Import another
      </button>
    </div>
  );
  return (
    <Step title={`Imported ${report.name}`}>
      <Form onSubmit={async () => whole && play(whole)} footer={buttons}>
        <p>{contentsOf(report) || 'It is in your library.'}</p>
      </Form>
      <Notes
        title="Left out, having no flat form"
        notes={report.skipped.map(({ name, reason }) => `${name}: ${reason}`)}
      />
      <Notes title="Warnings" notes={report.warnings} />
      <ul class="import-items" aria-label="New in your library">
        {report.items.map(({ id, name, image }) => (
          <li key={id}>
            {image ? (
              <img src={image} alt="" loading="lazy" />
            ) : (
              <Package size={40} strokeWidth={1.2} />
            )}
            <bdi class="clipped" title={name}>
              {name}
            </bdi>
          </li>
        ))}
      </ul>
    </Step>
  );
}
