/** A free table's two next steps: keeping what is laid out as its set-up, and gaining a script. */
import { LayoutGrid, ScrollText } from 'lucide-preact';
import { fetchSaves, makeSave } from '../table/saves';
import type { TableSession } from '../table/session';
import { reported, toast } from '../ui/toast';
import { drafts } from './api';
import type { OpenDraft } from './draft';
import type { PageProps } from './editors';

const SAVE_NAME = 'Set-up';

const FIRST_SCRIPT = `-- Each function in Moves is a button. Everything else at the table stays free.
function Moves.deal(player)
  local deck = Pieces.find("deck") or Refuse("There is no deck on the table.")
  deck:recall():shuffle():deal(5)
  Say(player, "deals five cards each.")
end
`;

async function keepAsSetUp(draft: OpenDraft, trial: TableSession): Promise<void> {
  await makeSave(trial, SAVE_NAME);
  const save = (await fetchSaves(trial)).find(({ name }) => name === SAVE_NAME);
  if (!save) throw new Error('The table could not be saved.');
  await draft.settle();
  await drafts.takeSetUp(draft.id, trial.id, save.id);
  await draft.refresh();
  toast('New tables will begin like this one.');
}

async function addScript(draft: OpenDraft): Promise<void> {
  if (!draft.files.peek().has('server.lua'))
    await draft.upload('server.lua', new Blob([FIRST_SCRIPT]));
  draft.show('server.lua');
}

export function TabletopPage({ draft, trial }: PageProps) {
  return (
    <>
      <div class="desk-bar">
        <h2>Set-up and script</h2>
      </div>
      <div class="stack desk-scroll desk-steps">
        <p>
          Press Try it and lay the pieces out, adding any from your drawers. Then keep that as the
          way the game begins.
        </p>
        <button
          type="button"
          class="button"
          disabled={!trial}
          onClick={() => trial && reported(keepAsSetUp(draft, trial))}
        >
          <LayoutGrid size={16} />
          Keep the test table as the set-up
        </button>
        <p>A script can give the table one button, keep the score, or referee every move.</p>
        <button type="button" class="button" onClick={() => reported(addScript(draft))}>
          <ScrollText size={16} />
          Add a script
        </button>
      </div>
    </>
  );
}
