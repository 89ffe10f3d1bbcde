import { Armchair, Dices, type LucideIcon, MessageCircle, Plus, Trophy } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { Chat } from '../chat/Chat';
import type { TableLists } from '../net/api';
import { GameShelf } from '../packs/GameShelf';
import { PersonRow } from '../people/PersonRow';
import type { Me, Person, TableCard } from '../protocol';
import { linkToRatings } from '../ratings/address';
import { PassphraseForm } from '../table/PassphraseForm';
import { CardFan } from '../ui/Doorway';
import { openOverlay } from '../ui/overlays';
import { EmptyState, Loading, Tag } from '../ui/status';
import { NewTableDialog } from './NewTableDialog';
import type { LobbySession } from './session';
import { TableTile } from './TableTile';
import './lobby.css';

interface LobbyProps {
  lobby: LobbySession;
  me: Me;
}

function Welcome({ me }: { me: Me }) {
  const newTable = () => openOverlay((close) => <NewTableDialog onClose={close} />);
  return (
    <div class="welcome felt">
      <div class="stack grow">
        <h1>
          What shall we play, <bdi>{me.nick}</bdi>?
        </h1>
        <div class="welcome-ways">
          <button type="button" class="button new-table" onClick={newTable}>
            <Plus size={18} strokeWidth={2.5} />
            New table
          </button>
          <PassphraseForm label="Or join with a passphrase" />
        </div>
      </div>
      <CardFan />
    </div>
  );
}

/** More would push the games off the screen. */
const TABLES_AT_FIRST = 4;

function TableTiles({ tables }: { tables: TableCard[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? tables : tables.slice(0, TABLES_AT_FIRST);
  return (
    <>
      <ul class="table-tiles">
        {shown.map((table) => (
          <TableTile key={table.id} table={table} />
        ))}
      </ul>
      {tables.length > TABLES_AT_FIRST && (
        <button type="button" class="button more-tables" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${tables.length}`}
        </button>
      )}
    </>
  );
}

function Shelf(props: { title: string; tables: TableCard[]; icon: LucideIcon; empty: string }) {
  return (
    <section class="shelf" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.tables.length === 0 ? (
        <EmptyState icon={props.icon}>{props.empty}</EmptyState>
      ) : (
        <TableTiles tables={props.tables} />
      )}
    </section>
  );
}

/** A shelf with nothing on it does not push the games down the page. */
function Shelves({ listed, mine }: TableLists) {
  const mineIds = new Set(mine.map(({ id }) => id));
  const shelves = [
    {
      title: 'My tables',
      tables: mine.toSorted((a, b) => Number(b.myTurn) - Number(a.myTurn)),
      icon: Armchair,
      empty: 'Tables that you start or join wait for you here, just as you left them.',
    },
    {
      title: 'Other tables',
      tables: listed.filter(({ id }) => !mineIds.has(id)),
      icon: Dices,
      empty: 'Nobody else has a table out. Start one, and send your friends the link.',
    },
  ];
  const shown = (full: boolean) =>
    shelves
      .filter(({ tables }) => tables.length > 0 === full)
      .map((shelf) => <Shelf key={shelf.title} {...shelf} />);
  return (
    <>
      {shown(true)}
      <GameShelf />
      {shown(false)}
    </>
  );
}

function Online({ lobby, me }: LobbyProps) {
  const people = lobby.online.value.toSorted((a, b) => a.nick.localeCompare(b.nick));
  const menuFor = (person: Person) =>
    person.id === me.id
      ? []
      : [{ label: 'Message', icon: MessageCircle, run: () => lobby.chat.whisperTo(person) }];
  return (
    <section class="lobby-panel online">
      <h2 class="row">
        Online <Tag>{people.length}</Tag>
      </h2>
      <ul class="people" aria-label="Online">
        {people.map((person) => (
          <PersonRow key={person.id} person={person} present menu={menuFor(person)} />
        ))}
      </ul>
    </section>
  );
}

export function Lobby({ lobby, me }: LobbyProps) {
  const tables = lobby.tables.value;
  useEffect(() => {
    lobby.setInFront(true);
    return () => lobby.setInFront(false);
  }, [lobby]);

  return (
    <div class="lobby">
      <div class="lobby-tables">
        <Welcome me={me} />
        {tables ? <Shelves {...tables} /> : <Loading>Fetching the tables…</Loading>}
      </div>
      <aside class="lobby-side">
        <a class="button" {...linkToRatings()}>
          <Trophy size={17} />
          Ratings
        </a>
        <Online lobby={lobby} me={me} />
        <section class="lobby-panel lobby-chat">
          <h2>Lobby chat</h2>
          <Chat chat={lobby.chat} visible />
        </section>
      </aside>
    </div>
  );
}
