/** Starting a draft, which leads to its desk. */
import { visit } from '../app/address';
import { gameList, refreshGames } from '../packs/games';
import { FormDialog } from '../ui/FormDialog';
import { SelectField, TextField } from '../ui/fields';
import { openOverlay } from '../ui/overlays';
import { type DraftSource, drafts } from './api';

export async function startDraft(source: DraftSource, name?: string): Promise<void> {
  const { draft } = await drafts.start(source, name || undefined);
  visit(`/workshop/${draft.id}`);
}

export function askToStart(kind: string, source: DraftSource): void {
  openOverlay((close) => (
    <FormDialog
      title={`New ${kind.toLowerCase()}`}
      verb="Start"
      onSubmit={(field) => startDraft(source, field('name'))}
      onClose={close}
    >
      <TextField label="Name" name="name" focused />
    </FormDialog>
  ));
}

export async function askToCopyGame(): Promise<void> {
  await refreshGames();
  const games = (gameList.value?.games ?? []).filter((game) => game.playable);
  const options = games.map(({ id, name }) => ({ value: id, label: name }));
  openOverlay((close) => (
    <FormDialog
      title="Copy a game"
      verb="Copy"
      onSubmit={(field) => startDraft({ game: field('game') })}
      onClose={close}
    >
      <SelectField
        label="Game"
        name="game"
        hint="The copy is yours, and the game stays as it is."
        options={options}
        initial={options[0]?.value ?? ''}
      />
    </FormDialog>
  ));
}
