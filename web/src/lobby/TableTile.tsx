import { EyeOff, KeyRound, Trophy } from 'lucide-preact';
import { Fragment } from 'preact';
import { linkToTable } from '../app/tabs';
import { Avatar } from '../people/Avatar';
import { Nick } from '../people/Name';
import type { Person, TableCard } from '../protocol';
import { ACCESS } from '../table/access';
import { Tag } from '../ui/status';

const CHAIRS = 8;

function chairPosition(index: number, count: number) {
  const angle = Math.PI * (1 + (2 * index) / count);
  return { left: `${50 + 52 * Math.cos(angle)}%`, top: `${50 + 54 * Math.sin(angle)}%` };
}

/** The table from above, with its players around it. */
function Miniature({ game, players }: { game: string; players: Person[] }) {
  const seated = players.slice(0, CHAIRS);
  return (
    <div class="miniature felt">
      <span class="clipped">{game}</span>
      {seated.map((player, index) => (
        <span key={player.id} class="chair" style={chairPosition(index, seated.length)}>
          <Avatar person={player} />
        </span>
      ))}
    </div>
  );
}

export function TableTile({ table }: { table: TableCard }) {
  const access = ACCESS[table.access];
  const others = table.players.filter(({ id }) => id !== table.host.id);
  return (
    <li class="table-tile">
      <Miniature game={table.game} players={table.players} />
      <h3 class="clipped" dir="auto">
        <a {...linkToTable(table.id)}>{table.name}</a>
      </h3>
      <p class="hint tile-players">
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
        <Tag icon={access.icon}>{access.label}</Tag>
        {table.rated && <Tag icon={Trophy}>Rated</Tag>}
        {table.locked && <Tag icon={KeyRound}>Passphrase</Tag>}
        {!table.listed && <Tag icon={EyeOff}>Unlisted</Tag>}
      </p>
    </li>
  );
}
