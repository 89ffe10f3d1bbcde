import { openTable } from '../app/tabs';
import { api } from '../net/api';
import type { Game } from '../protocol';
import { AccessFields, PASSPHRASE_HINT, readSettings } from '../table/access';
import { Dialog } from '../ui/Dialog';
import { type Fields, Form, FormButtons, Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { Choices, TextField } from '../ui/fields';
import type { Closable } from '../ui/overlays';
import { Loading } from '../ui/status';

async function createTable(field: Fields): Promise<void> {
  openTable(await api.newTable({ game: field('game'), ...readSettings(field) }));
}

function GameChoices({ games }: { games: Game[] }) {
  if (games.length === 0) return <Problem message="No games are installed on this server." />;
  const choices = Object.fromEntries(
    games.map(({ id, name, about }) => [id, { label: name, about }]),
  );
  return <Choices label="Game" name="game" choices={choices} initial={games[0]?.id} look="tiles" />;
}

export function NewTableDialog({ onClose }: Closable) {
  const { value, problem } = useFetched(api.games);
  return (
    <Dialog title="New table" onClose={onClose}>
      <Form
        onSubmit={createTable}
        onDone={onClose}
        footer={value && <FormButtons verb="Create table" onCancel={onClose} />}
      >
        <TextField label="Table name" name="name" placeholder="The name of the game" optional />
        {value && <GameChoices games={value.games} />}
        {!value && !problem && <Loading>Fetching the games…</Loading>}
        <Problem message={problem} />
        <AccessFields access="public" listed />
        <TextField
          label="Passphrase"
          name="passphrase"
          placeholder="None"
          hint={PASSPHRASE_HINT}
          optional
        />
      </Form>
    </Dialog>
  );
}
