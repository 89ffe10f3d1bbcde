import { Hourglass } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { mediaSignal } from '../../ui/media';
import { useIsAsWideAs } from '../../ui/width';
import { useFrame, type ViewProps } from '../view';
import type { Company } from './items';
import { SidePanel, TopPanel } from './Panel';
import { Prompt } from './Prompt';
import { Pager } from './paging';
import { Reading } from './reading';
import { Transcript } from './Transcript';
import './story.css';

/** Elsewhere, giving the field the focus would cover half the story with a keyboard. */
const hasKeyboard = mediaSignal('(pointer: fine)');

const TURNS_THE_PAGE = [' ', 'Enter', 'PageDown'];

function Held({ company }: { company?: Company }) {
  const names = new Intl.ListFormat('en').format(company?.waiting_for ?? []);
  return (
    <p class="story-held" role="status">
      {company?.held && (
        <>
          <Hourglass size={14} /> “{company.held}” waits for {names || 'its turn'}.
        </>
      )}
    </p>
  );
}

export function View({ link, active }: ViewProps) {
  const frame = useFrame();
  const wide = useIsAsWideAs(860);
  const reading = useMemo(() => new Reading(link, frame), [link, frame]);
  const pager = useMemo(() => new Pager(), []);
  const field = useRef<HTMLInputElement>(null);
  const scene = reading.scene.value;
  const plays = link.seat.value !== null && !link.replaying.value;
  const Panel = wide.value ? SidePanel : TopPanel;

  function focus() {
    if (hasKeyboard.value) field.current?.focus();
  }

  function run(command: string) {
    if (!plays) return;
    void reading.type(command);
    focus();
  }

  function goOn() {
    if (pager.full.value) pager.turnPage();
    else reading.teller.skip();
    focus();
  }

  /** Any key hurries the telling. One that would type nothing useful does only that. */
  function press(event: KeyboardEvent) {
    const onControl = event.target instanceof Element && event.target.closest('a, button, summary');
    const isBehind = pager.full.value || reading.teller.waiting.value;
    if (!isBehind || onControl || event.ctrlKey || event.metaKey || event.altKey) return;
    const turnsPage = TURNS_THE_PAGE.includes(event.key) && !field.current?.value;
    if (turnsPage) event.preventDefault();
    if (turnsPage || event.key === 'Escape') goOn();
    else if (event.key.length === 1 && reading.teller.waiting.value === 'time')
      reading.teller.skip();
  }

  useLayoutEffect(() => reading.start(), [reading]);
  useLayoutEffect(() => {
    if (reading.commands.value > 0) pager.markRead();
  }, [reading.commands.value]);
  useLayoutEffect(() => {
    if (active) focus();
  }, [active, plays]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of what is in it
    <div class={wide.value ? 'story wide' : 'story'} onKeyDown={press}>
      {scene.status && <Panel scene={scene} status={scene.status} run={run} />}
      <div class="story-main">
        <Transcript reading={reading} pager={pager} run={run} goOn={goOn} />
        <Held company={scene.company} />
        {plays && <Prompt scene={scene} history={reading.history.value} field={field} run={run} />}
      </div>
    </div>
  );
}
