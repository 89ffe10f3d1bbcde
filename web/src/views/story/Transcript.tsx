import { useSignalEffect } from '@preact/signals';
import { ChevronsDown } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useFrame } from '../view';
import { CommandLink, Prose, type Run } from './Prose';
import type { Pager } from './paging';
import { textOf } from './paragraphs';
import type { Reading } from './reading';

interface TranscriptProps {
  reading: Reading;
  pager: Pager;
  run: Run;
  /** Turns the page, or hurries the telling. */
  goOn(): void;
}

/** A question stays open while other things are said, so its choices are given again. */
function OpenChoices({ reading, run }: Pick<TranscriptProps, 'reading' | 'run'>) {
  const { prompt, choices = [] } = reading.scene.value.choices ?? {};
  const justAsked = reading.paragraphs.value.at(-1)?.style === 'choice';
  if (choices.length === 0 || justAsked || reading.teller.waiting.value) return null;
  return (
    <>
      {prompt && <p class="story-note">{prompt}</p>}
      {choices.map(({ text, command }, index) => (
        <p key={command} class="story-choice" dir="auto">
          <CommandLink command={command} run={run}>
            {index + 1}. {text}
          </CommandLink>
        </p>
      ))}
    </>
  );
}

export function Transcript({ reading, pager, run, goOn }: TranscriptProps) {
  const { log } = useFrame();
  const page = useRef<HTMLDivElement>(null);
  const shown = reading.teller.shown.value;
  const lastCommand = shown.findLastIndex(({ style }) => style === 'echo');
  const resumes = useRef(true);

  useSignalEffect(() => reading.teller.hold(pager.full.value));
  useLayoutEffect(() => {
    // Somebody who comes back to a story is put at its end.
    if (resumes.current && lastCommand >= 0) pager.markRead();
    resumes.current &&= shown.length === 0;
    pager.follow();
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => pager.follow());
    for (const box of [page.current, page.current?.parentElement]) if (box) observer.observe(box);
    return () => observer.disconnect();
  }, [pager]);

  return (
    <div class="story-window">
      <div
        ref={pager.attach}
        class="story-scroller"
        role="log"
        aria-label="Story"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it once it has the focus
        tabIndex={0}
        onScroll={pager.noteScroll}
        onPointerUp={() => reading.teller.waiting.value && goOn()}
      >
        <div ref={page} class="story-page">
          {log.before.value !== null && (
            <button type="button" class="button quiet older" onClick={() => log.loadOlder()}>
              Show earlier
            </button>
          )}
          {shown.map((paragraph, index) => (
            <Prose
              key={paragraph.key}
              paragraph={paragraph}
              run={run}
              passed={index < lastCommand}
            />
          ))}
          <OpenChoices reading={reading} run={run} />
        </div>
      </div>
      {(pager.full.value || reading.teller.waiting.value === 'key') && (
        <button type="button" class="button primary story-more" onClick={goOn}>
          <ChevronsDown size={16} />
          More
        </button>
      )}
      <div class="visually-hidden" aria-live="polite">
        {reading.spoken.value.map((paragraph) => (
          <p key={paragraph.key}>{textOf(paragraph)}</p>
        ))}
      </div>
    </div>
  );
}
