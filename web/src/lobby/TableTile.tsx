import { EyeOff, KeyRound, Trophy } from 'lucide-preact';
import { Fragment } from 'preact';
import { linkToTable } from '../app/tabs';
import { Cover } from '../packs/Cover';
import { gameById } from '../packs/games';
import { Avatar } from '../people/Avatar';
import { Nick } from '../people/Name';
import type { TableCard } from '../protocol';
import { ACCESS } from '../table/access';
import { Tag } from '../ui/status';

const FACES_SHOWN = 4;

/** The game's cover, with its first few players before it. */
function Likeness({ table }: { table: TableCard }) {
  return (
    <div class="table-likeness">
      <Cover game={gameById(table.gameId) ?? { name: table.game }} />
      <div class="table-faces">
        {table.players.slice(0, FACES_SHOWN).map((player) => (
          <Avatar key={player.id} person={player} />
        ))}
      </div>
    </div>
  );
}

export function TableTile({ table }: { table: TableCard }) {
  const access = ACCESS[table.access];
  const others = table.players.filter(({ id }) => id !== table.host.id);
  return (
    <li class="table-tile">
      <Likeness table={table} />
      <h3 class="clipped" dir="auto">
        <a {...linkToTable(table.id)}>{table.name}</a>
      </h3>
      <p class="hint tile-players">
        {table.game !== table.name && (
          <>
            <bdi>{table.game}</bdi> ·{' '}
          </>
        )}
        Hosted by <Nick person={table.host} />
        {others.map((player, index) => (
          <Fragment key={player.id}>
            {index === 0 ? ', with ' : ', '}
            <Nick person={player} />
          </Fragment>
        ))}
      </p>
      <p class="tile-tags">
        {table.myTurn && <span class="tag my-turn">Your turn</span>}
        {table.present > 0 && <span class="tag here">{table.present} here</span>}
        {(table.listed || table.access !== 'public') && (
          <Tag icon={access.icon}>{access.label}</Tag>
        )}
        {table.rated && <Tag icon={Trophy}>Rated</Tag>}
        {table.locked && <Tag icon={KeyRound}>Passphrase</Tag>}
        {!table.listed && <Tag icon={EyeOff}>Unlisted</Tag>}
      </p>
    </li>
  );
}
