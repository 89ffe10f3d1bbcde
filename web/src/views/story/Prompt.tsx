import { CornerDownLeft } from 'lucide-preact';
import type { Ref } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../ui/IconButton';
import { completions } from './completion';
import type { Scene } from './items';
import type { Run } from './Prose';

const USUAL = ['look', 'inventory', 'hint', 'help'];
const AFTER_THE_END = ['undo', 'restart'];

interface PromptProps {
  scene: Scene;
  history: readonly string[];
  field: Ref<HTMLInputElement>;
  run: Run;
}

function Chip({ label, onClick }: { label: string; onClick(): void }) {
  return (
    // Pressing it must not take the focus, or a phone's keyboard would close.
    <button
      type="button"
      class="story-chip"
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      {label}
    </button>
  );
}

function Shortcuts({ scene: { status, story }, run }: Pick<PromptProps, 'scene' | 'run'>) {
  const isOver = status?.outcome && !status.open;
  const exits = isOver ? [] : (status?.exits ?? []);
  const verbs = (isOver ? AFTER_THE_END : USUAL).filter((verb) => story?.verbs?.includes(verb));
  return (
    <>
      {exits.map(({ direction, command }) => (
        <Chip key={direction} label={direction} onClick={() => run(command)} />
      ))}
      <span class="grow" />
      {verbs.map((verb) => (
        <Chip key={verb} label={verb} onClick={() => run(verb)} />
      ))}
    </>
  );
}

export function Prompt({ scene, history, field, run }: PromptProps) {
  const [draft, setDraft] = useState('');
  /** How many commands back the arrows have gone. */
  const [back, setBack] = useState(0);
  const line = back > 0 ? (history.at(-back) ?? '') : draft;
  const vocabulary = { verbs: scene.story?.verbs ?? [], words: scene.words?.words ?? [] };
  const offered = back > 0 ? [] : completions(line, vocabulary);

  function edit(text: string) {
    setDraft(text);
    setBack(0);
  }

  function press(event: KeyboardEvent) {
    if (event.key === 'ArrowUp') setBack(Math.min(back + 1, history.length));
    else if (event.key === 'ArrowDown') setBack(Math.max(back - 1, 0));
    else if (event.key === 'Tab' && !event.shiftKey && offered[0]) edit(offered[0]);
    else return;
    event.preventDefault();
  }

  function submit(event: Event) {
    event.preventDefault();
    run(line.trim());
    edit('');
  }

  return (
    <form class="story-prompt" onSubmit={submit}>
      <div class="story-chips">
        {offered.map((whole) => (
          <Chip
            key={whole}
            label={
              whole
                .trim()
                .split(/[\s.,]/)
                .at(-1) ?? ''
            }
            onClick={() => edit(whole)}
          />
        ))}
        {offered.length === 0 && <Shortcuts scene={scene} run={run} />}
      </div>
      <div class="story-line">
        <input
          ref={field}
          class="field"
          aria-label="Your command"
          placeholder={
            scene.choices?.choices?.length ? 'Choose, or type anything' : 'What do you do?'
          }
          value={line}
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          onInput={(event) => edit(event.currentTarget.value)}
          onKeyDown={press}
        />
        <IconButton icon={CornerDownLeft} label="Send the command" onClick={submit} />
      </div>
    </form>
  );
}
