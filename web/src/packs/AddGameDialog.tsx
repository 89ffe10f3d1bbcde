import { useState } from 'preact/hooks';
import type { Game } from '../protocol';
import { Dialog } from '../ui/Dialog';
import { Form, Problem, SubmitButton } from '../ui/Form';
import { TextField } from '../ui/fields';
import type { Closable } from '../ui/overlays';
import { gameList, packs } from './games';
import { ZipButton } from './ZipButton';

export function AddGameDialog({ onAdded, onClose }: Closable & { onAdded(id: string): void }) {
  const [problem, setProblem] = useState<string>();
  const added = ({ id }: Game) => {
    onClose();
    onAdded(id);
  };
  return (
    <Dialog title="Add a game" onClose={onClose}>
      <div class="stack">
        <p>It is checked first, and then everybody here can play it.</p>
        {gameList.value?.mayFetch && (
          <Form onSubmit={(field) => packs.addRepository(field('url')).then(added)}>
            <TextField
              label="From a git repository"
              name="url"
              placeholder="https://example.org/ann/dice.git"
              hint="It can be updated with a click, and each person can try its branches."
            >
              <SubmitButton>Add</SubmitButton>
            </TextField>
          </Form>
        )}
        <div>
          <span class="label">From a file</span>
          <ZipButton
            send={(file, onSent) => packs.addZip(file, onSent).then(added)}
            onProblem={setProblem}
          >
            Choose a zip
          </ZipButton>
          <p class="hint field-hint">A zip of the game’s folder.</p>
        </div>
        <Problem message={problem} />
      </div>
    </Dialog>
  );
}
