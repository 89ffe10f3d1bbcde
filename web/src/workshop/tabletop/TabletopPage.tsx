/** A free table's two next steps: keeping what is laid out as its set-up, and gaining a script. */
import { LayoutGrid, ScrollText, Trophy } from 'lucide-preact';
import { fetchSaves, makeSave } from '../../table/saves';
import type { TableSession } from '../../table/session';
import { reported, toast } from '../../ui/toast';
import { drafts } from '../api';
import type { OpenDraft } from '../draft';
import type { PageProps } from '../editors';
import { addOneButton, askToAddScoring } from './scripts';

const SAVE_NAME = 'Set-up';

async function keepAsSetUp(draft: OpenDraft, trial: TableSession): Promise<void> {
  await makeSave(trial, SAVE_NAME);
  const save = (await fetchSaves(trial)).find(({ name }) => name === SAVE_NAME);
  if (!save) throw new Error('The table could not be saved.');
  await draft.settle();
  await drafts.takeSetUp(draft.id, trial.id, save.id);
  await draft.refresh();
  toast('New tables will begin like this one.');
}

export function TabletopPage({ draft, trial }: PageProps) {
  return (
    <>
      <div class="desk-bar">
        <h2>Set-up and script</h2>
      </div>
      <div class="stack desk-scroll desk-steps">
        <h3>Lay it out</h3>
        <p>
          Press Try it and lay the pieces out, adding any from your drawers. Then keep that as the
          way the game begins. Do this before you add a script.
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
        <h3>Give it rules</h3>
        <p>
          A scoring script deals the deck, takes turns and finds a winner, so bots can playtest the
          game in the lab. It is a short one, for you to change.
        </p>
        <button type="button" class="button" onClick={() => reported(askToAddScoring(draft))}>
          <Trophy size={16} />
          Add a scoring script
        </button>
        <p>Or leave the table free, and give it a button that deals.</p>
        <button type="button" class="button" onClick={() => reported(addOneButton(draft))}>
          <ScrollText size={16} />
          Add a script
        </button>
      </div>
    </>
  );
}
