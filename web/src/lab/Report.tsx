/** A finished run's report. The server draws it, as it does for `toybox simulate --report`. */
import { effect, untracked } from '@preact/signals';
import { Download } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { frontTable, openTable } from '../app/tabs';
import { api } from '../net/api';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { offerFile } from '../ui/offer-file';
import { Loading } from '../ui/status';
import { toast } from '../ui/toast';
import { lab } from './api';
import './report.css';

/** The replays that have been made, so that a second click makes no second table. */
const replays = new Map<string, { table: string; seq: number }>();

function showMoment(table: string, seq: number): void {
  openTable({ table });
  const session = frontTable.value;
  effect(function (this: { dispose(): void }) {
    if (session?.link.latest.value === null) return;
    this.dispose();
    untracked(() => session?.replay.goTo(seq));
  });
}

async function replay(run: number, button: HTMLButtonElement): Promise<void> {
  const which = { side: Number(button.dataset.side), game: Number(button.dataset.game) };
  const key = JSON.stringify([run, which]);
  const made = replays.get(key);
  button.disabled = true;
  try {
    const isThere = made && (await api.previewTable(made.table).catch(() => null));
    const moment = isThere ? made : await lab.replay(run, which);
    replays.set(key, moment);
    showMoment(moment.table, moment.seq);
  } finally {
    button.disabled = false;
  }
}

function tell(error: Error): void {
  toast(error.message);
}

function Save({ run, name, ending }: { run: number; name: string; ending: 'csv' | 'html' }) {
  async function save() {
    const file = await lab.file(run, `report.${ending}`);
    offerFile(new File([file], `${name} playtest.${ending}`));
  }
  return (
    <button type="button" class="button" onClick={() => save().catch(tell)}>
      <Download size={16} />
      {ending.toUpperCase()}
    </button>
  );
}

/** The server has escaped every text in `html`, and left its buttons to be wired here. */
function Drawn({ run, html }: { run: number; html: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const buttons = holder.current?.querySelectorAll<HTMLButtonElement>('button[data-game]');
    for (const button of buttons ?? []) button.onclick = () => replay(run, button).catch(tell);
  }, [run, html]);
  return <div ref={holder} class="lab-report" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Report({ run, name }: { run: number; name: string }) {
  const { value, problem } = useFetched(
    async () => (await lab.file(run, 'part.html')).text(),
    String(run),
  );
  if (problem) return <Problem message={problem} />;
  if (value === undefined) return <Loading>Fetching the report…</Loading>;
  return (
    <section class="stack" aria-label="Report">
      <div class="row">
        <h2 class="grow">Report</h2>
        <Save run={run} name={name} ending="csv" />
        <Save run={run} name={name} ending="html" />
      </div>
      <Drawn run={run} html={value} />
    </section>
  );
}
