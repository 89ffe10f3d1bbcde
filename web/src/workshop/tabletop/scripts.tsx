/** The two first scripts that a free table can be given. */
import type { Deck } from '../../toymaker/decks/routes';
import { FormDialog } from '../../ui/FormDialog';
import { SelectField } from '../../ui/fields';
import { openOverlay } from '../../ui/overlays';
import type { OpenDraft } from '../draft';
import { editJson } from '../tactics/files/json-text';
import { CELLS_FILE, cellsAsLua, luaText, numberColumns } from './cells';
import { readDecks } from './decks';
import ONE_BUTTON from './one-button.lua';
import SCORES from './scores.lua';
import SCORING from './scoring.lua';

const SCRIPT_FILE = 'server.lua';

const MATCHES = { engine: 'script', seats: { min: 2, max: 4 }, pieces: 'refereed' };
const USUAL_COLUMN = 'Points';

/** A file that the author already has is left as it is. */
async function addFiles(draft: OpenDraft, files: Record<string, string>): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    if (!draft.files.peek().has(path)) draft.write(path, text);
  }
  draft.show(SCRIPT_FILE);
  await draft.settle();
}

export async function addOneButton(draft: OpenDraft): Promise<void> {
  const decks = await readDecks(draft);
  const cells = decks.length > 0 && { [CELLS_FILE]: cellsAsLua(decks) };
  await addFiles(draft, { ...cells, [SCRIPT_FILE]: ONE_BUTTON });
}

function addScoring(draft: OpenDraft, decks: Deck[], column: string): Promise<void> {
  const manifest = draft.textOf('game.json') ?? '{}\n';
  draft.write(
    'game.json',
    editJson(manifest, (root) => Object.assign(root, MATCHES)),
  );
  return addFiles(draft, {
    [CELLS_FILE]: cellsAsLua(decks),
    'run.lua': SCORES,
    [SCRIPT_FILE]: SCORING.replace(luaText(USUAL_COLUMN), () => luaText(column)),
  });
}

/** It asks only if there is a choice. */
export async function askToAddScoring(draft: OpenDraft): Promise<void> {
  const decks = await readDecks(draft);
  const columns = numberColumns(decks);
  const [likeliest = USUAL_COLUMN] = columns;
  if (columns.length < 2) return addScoring(draft, decks, likeliest);
  openOverlay((close) => (
    <FormDialog
      title="Add a scoring script"
      verb="Add"
      onSubmit={(field) => addScoring(draft, decks, field('column'))}
      onClose={close}
    >
      <SelectField
        label="A card scores its"
        name="column"
        hint="The script can read every other column too."
        options={columns.map((column) => ({ value: column, label: column }))}
        initial={likeliest}
      />
    </FormDialog>
  ));
}
