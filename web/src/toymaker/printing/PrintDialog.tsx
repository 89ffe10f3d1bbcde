import { Ruler } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { download } from '../../net/api';
import { Dialog } from '../../ui/Dialog';
import { Form, FormButtons, Problem } from '../../ui/Form';
import { Choices, SelectField } from '../../ui/fields';
import { offerFile } from '../../ui/offer-file';
import type { Closable } from '../../ui/overlays';
import { Loading } from '../../ui/status';
import { countOf } from '../../views/tabletop/items';
import { BACKS, BLEEDS, keepOptions, lastOptions, optionsOfForm, PAPERS } from './options';
import { PageDiagram } from './PageDiagram';
import { type Plan, type Printable, usePlan } from './plan';
import './printing.css';

function Preview({ plan }: { plan: Plan }) {
  const { pieces, sheets, pages, skipped, unprinted } = plan;
  const others = unprinted - skipped.length;
  return (
    <>
      <div class="print-pages">
        {pages.map((page, at) => (
          <PageDiagram key={at} plan={plan} page={page} side={at ? 'Back' : 'Front'} />
        ))}
      </div>
      <p role="status">
        <strong>{countOf(sheets, 'sheet')}</strong> with {countOf(pieces, 'piece')},{' '}
        {pages.length > 1 ? 'two-sided' : 'one-sided'}
      </p>
      {unprinted > 0 && (
        <p class="hint">
          Not for paper: {skipped.join(', ')}
          {others > 0 && ` and ${others} more`}.
        </p>
      )}
    </>
  );
}

function SinceField({ version }: { version: number }) {
  const earlier = Array.from({ length: version - 1 }, (_, at) => version - 1 - at);
  const options = [
    { value: '', label: `All of version ${version}` },
    ...earlier.map((at) => ({ value: `${at}`, label: `Only those changed since version ${at}` })),
  ];
  return <SelectField label="Cards" name="since" options={options} initial="" />;
}

function Reminder({ edge }: { edge?: string }) {
  return (
    <p class="row hint print-reminder">
      <Ruler size={18} />
      <span>
        Print at <strong>100%</strong> (“actual size”), never “fit to page”
        {edge && `, and two-sided with the flip on the ${edge} edge`}.
      </span>
    </p>
  );
}

export function PrintDialog({ item, onClose }: { item: Printable } & Closable) {
  const [options, setOptions] = useState(lastOptions);
  const [isDrawing, setDrawing] = useState(false);
  const { plan, problem } = usePlan(item, options);
  const version = plan?.version ?? 0;
  const isTwoSided = plan?.pages.length !== 1 && options.backs !== 'none';

  function onChange({ target }: Event) {
    const { form } = target as HTMLInputElement;
    if (form) setOptions(optionsOfForm(form));
  }

  async function print() {
    keepOptions(options);
    setDrawing(true);
    offerFile(await download(`items/${item.id}/print`, options).finally(() => setDrawing(false)));
  }

  const buttons = <FormButtons verb={isDrawing ? 'Drawing…' : 'Download PDF'} onCancel={onClose} />;
  return (
    <Dialog title={`Print “${item.name}”`} onClose={onClose}>
      <Form onSubmit={print} onDone={onClose} footer={buttons}>
        <div class="print-preview">
          <Problem message={problem} />
          {!problem && (plan ? <Preview plan={plan} /> : <Loading>Laying out…</Loading>)}
        </div>
        <div class="print-options" onChange={onChange}>
          <Choices
            label="Paper"
            name="paper"
            choices={PAPERS}
            initial={options.paper}
            look="inline"
          />
          <Choices
            label="Backs"
            name="backs"
            choices={BACKS}
            initial={options.backs}
            look="inline"
          />
          <Choices
            label="Bleed"
            name="bleed"
            choices={BLEEDS}
            initial={`${options.bleed}`}
            look="inline"
          />
          {version > 1 && <SinceField version={version} />}
        </div>
        <Reminder edge={isTwoSided ? options.backs : undefined} />
      </Form>
    </Dialog>
  );
}
