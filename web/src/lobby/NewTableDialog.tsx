import { useEffect, useState } from 'preact/hooks';
import { gameList, gamesProblem, refreshGames, startTable } from '../packs/games';
import { MenuField } from '../packs/MenuField';
import { OptionField, optionsToAsk, readOptions } from '../packs/options';
import { inLobbyOrder, kindOf } from '../packs/words';
import type { Game } from '../protocol';
import { AccessFields, PASSPHRASE_HINT, readSettings } from '../table/access';
import { Dialog } from '../ui/Dialog';
import { type Fields, Form, FormButtons, Problem } from '../ui/Form';
import { Choices, TextField } from '../ui/fields';
import type { Closable } from '../ui/overlays';
import { Loading } from '../ui/status';

async function createTable(game: Game, field: Fields): Promise<void> {
  const entry = field('entry') || undefined;
  if (game.menu?.length && !entry) throw new Error('Choose what to play first.');
  await startTable({
    game: game.id,
    entry,
    options: readOptions(field, optionsToAsk(game)),
    ...readSettings(field),
  });
}

function GameChoices({ games, onChoose }: { games: Game[]; onChoose(id: string): void }) {
  const choices = Object.fromEntries(
    games.map((game) => [
      game.id,
      { label: game.name, about: game.about, icon: kindOf(game).icon },
    ]),
  );
  return (
    <div onChange={(event) => onChoose((event.target as HTMLInputElement).value)}>
      <Choices label="Game" name="game" choices={choices} initial={games[0]?.id} look="tiles" />
    </div>
  );
}

function GameFields({ game }: { game: Game }) {
  return (
    <>
      {game.menu?.length ? (
        <MenuField title={game.name} menu={game.menu} message={game.message} />
      ) : null}
      {optionsToAsk(game).map((option) => (
        <OptionField key={option.key} option={option} />
      ))}
    </>
  );
}

interface NewTableProps extends Closable {
  /** A game's id. It offers no other. */
  only?: string;
  /** Likewise, for a game that is not in the lobby. */
  unlisted?: Game;
}

export function NewTableDialog({ unlisted, only = unlisted?.id, onClose }: NewTableProps) {
  const [chosen, setChosen] = useState<string>();
  useEffect(() => void refreshGames(), []);
  const offered = unlisted ? [unlisted] : gameList.value?.games;
  const listed = offered?.filter(({ id, playable }) => playable && (only ?? id) === id);
  const games = listed && inLobbyOrder(listed);
  const game = games?.find(({ id }) => id === chosen) ?? games?.[0];
  const isPrivate = !!game?.published && game.published.kind !== 'public';
  return (
    <Dialog title={only && game ? game.name : 'New table'} onClose={onClose}>
      <Form
        onSubmit={async (field) => game && createTable(game, field)}
        onDone={onClose}
        footer={game && <FormButtons verb="Create table" onCancel={onClose} />}
      >
        {only && game && <GameFields game={game} />}
        <TextField label="Table name" name="name" placeholder="The name of the game" optional />
        {!only && games && game && <GameChoices games={games} onChoose={setChosen} />}
        {!only && game && <GameFields key={game.id} game={game} />}
        {!games && !gamesProblem.value && <Loading>Fetching the games…</Loading>}
        {!game && <Problem message={games ? 'There is no game to play.' : gamesProblem.value} />}
        <AccessFields
          key={isPrivate}
          access={isPrivate ? 'private' : 'public'}
          listed={!isPrivate}
        />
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
