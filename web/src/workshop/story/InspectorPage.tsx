/** The entities at the test table, as they are after each command. */
import { FileCode, ScanSearch } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { openConsole } from '../../table/console/opening';
import { StateTree } from '../../table/console/StateTree';
import type { TableSession } from '../../table/session';
import { EmptyState } from '../../ui/status';
import type { OpenDraft } from '../draft';
import type { PageProps } from '../editors';
import { showSource, useOutline } from './outline';
import { Sheet } from './Sheet';

const LISTED = 300;

type Attributes = Record<string, unknown>;
type World = Record<string, Attributes | null>;

/** The rooms that players are in, and all that is in them, each after what holds it. */
function aroundPlayers(world: World): { id: string; depth: number }[] {
  const ids = Object.keys(world);
  const holderOf = (id: string) => String(world[id]?.location ?? '');
  const roomOf = (id: string): string =>
    world[id]?.room || !world[id] ? id : roomOf(holderOf(id));
  const within = (id: string, depth: number): { id: string; depth: number }[] => [
    { id, depth },
    ...ids.filter((other) => holderOf(other) === id).flatMap((other) => within(other, depth + 1)),
  ];
  const rooms = new Set(ids.filter((id) => world[id]?.player).map(roomOf));
  return [...rooms].filter(Boolean).flatMap((room) => within(room, 0));
}

function matching(world: World, wanted: string): { id: string; depth: number }[] {
  const matches = (id: string) => `${id} ${world[id]?.name}`.toLowerCase().includes(wanted);
  return Object.keys(world)
    .filter(matches)
    .slice(0, LISTED)
    .map((id) => ({ id, depth: 0 }));
}

function Entities({ draft, world, wanted }: { draft: OpenDraft; world: World; wanted: string }) {
  const { outline } = useOutline(draft);
  const [chosen, setChosen] = useState('');
  const listed = wanted ? matching(world, wanted) : aroundPlayers(world);
  const id = world[chosen] ? chosen : (listed[0]?.id ?? '');
  const place = outline?.places[id];
  return (
    <div class="entity-inspector">
      <ul aria-label="Entities">
        {listed.map((entity) => (
          <li key={entity.id} style={{ paddingLeft: entity.depth * 12 }}>
            <button
              type="button"
              class="tree-row"
              aria-current={entity.id === id}
              onClick={() => setChosen(entity.id)}
            >
              <bdi class="clipped">{entity.id}</bdi>
            </button>
          </li>
        ))}
        {listed.length === 0 && <li class="hint tree-none">No entity has that id or name.</li>}
      </ul>
      {world[id] && (
        <section aria-label={`Attributes of ${id}`}>
          <div class="row">
            <h3 class="grow clipped">{id}</h3>
            {place && (
              <button type="button" class="button quiet" onClick={() => showSource(draft, place)}>
                <FileCode size={16} />
                Source
              </button>
            )}
          </div>
          <StateTree state={world[id]} />
        </section>
      )}
    </div>
  );
}

/** The state comes with the debug console, which is kept out of sight here. */
function useWorld(trial: TableSession | null): World | undefined {
  const isReady = trial?.joined.value;
  const isOpen = trial?.console.isOpen.value;
  useEffect(() => {
    if (trial && isReady && !isOpen) openConsole(trial);
  }, [trial, isReady, isOpen]);
  useEffect(() => () => trial?.console.close(), [trial]);
  return trial?.console.state.value as World | undefined;
}

export function InspectorPage({ draft, trial }: PageProps) {
  const [wanted, setWanted] = useState('');
  const world = useWorld(trial);
  const search = (
    <input
      class="field"
      type="search"
      aria-label="Find an entity"
      placeholder="Find any entity"
      value={wanted}
      onInput={(event) => setWanted(event.currentTarget.value)}
    />
  );
  const idle = trial ? undefined : (
    <EmptyState icon={ScanSearch}>
      Press Try it, and this follows every entity as you play.
    </EmptyState>
  );
  return (
    <Sheet title="Inspector" tools={trial && search}>
      {world ? <Entities draft={draft} world={world} wanted={wanted.trim().toLowerCase()} /> : idle}
    </Sheet>
  );
}
