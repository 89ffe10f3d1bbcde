/** What to playtest, and with whom. */
import { FlaskConical } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import { OptionField, optionsToAsk, readOptions } from '../packs/options';
import type { Game, MenuItem } from '../protocol';
import { type Fields, Form } from '../ui/Form';
import { FieldRow, SelectField } from '../ui/fields';
import { formatMoment } from '../ui/Time';
import { type Bench, type Order, versionOfBranch } from './api';

const USUAL_GAMES = 1000;
const SHORT_HASH = 7;
const SEATS_MAX = 32;
const BRANCH = 'branch:';

const SOURCES = [
  { value: 'bots', label: 'Bots' },
  { value: 'people', label: 'People on this server' },
  { value: 'both', label: 'Bots and people' },
];

/** Every version but the one that my own new tables get. */
function otherVersions({ game, main, versions }: Bench) {
  const git = game.pack?.git;
  const branches = (git?.branches ?? []).filter((branch) => branch !== git?.branch);
  const earlier = versions.filter(({ version }) => version !== game.version && version !== main);
  return [
    ...(git?.branch && main ? [{ value: main, label: `Branch ${git.main}` }] : []),
    ...branches.map((branch) => ({ value: BRANCH + branch, label: `Branch ${branch}` })),
    ...earlier.map(({ version, time }) => ({
      value: version,
      label: `${version.slice(0, SHORT_HASH)}${time ? `, last used ${formatMoment(time)}` : ''}`,
    })),
  ];
}

/** The maps or modes that can be played, each named by the way to it. */
function entriesOf(menu: MenuItem[] = [], trail = ''): (MenuItem & { entry: string })[] {
  return menu.flatMap(({ entry, ...item }) => {
    if (item.menu) return entriesOf(item.menu, menu.length > 1 ? `${trail}${item.name} › ` : trail);
    return entry && !item.problem ? [{ ...item, entry, name: trail + item.name }] : [];
  });
}

/** For an entry that takes a set number. */
function seatsAt(game: Game, entry?: string): number | undefined {
  return entriesOf(game.menu).find((item) => item.entry === entry)?.seats;
}

async function readVersion(game: Game, value: string): Promise<string | undefined> {
  if (!value.startsWith(BRANCH)) return value || undefined;
  return versionOfBranch(game.id, value.slice(BRANCH.length));
}

function readNumber(text: string): number | undefined {
  return text === '' ? undefined : Number(text);
}

async function readOrder(game: Game, field: Fields): Promise<Order> {
  const entry = field('entry') || undefined;
  const order = {
    game: game.id,
    source: field('source'),
    entry,
    version: await readVersion(game, field('version')),
    compare: await readVersion(game, field('compare')),
  };
  if (order.source === 'people') return order;
  const [bot, rival] = [field('bot'), field('rival')];
  const players = seatsAt(game, entry) ?? Number(field('players'));
  return {
    ...order,
    players,
    bots: rival ? [bot, ...Array(Math.max(1, players - 1)).fill(rival)] : [bot],
    options: readOptions(field, optionsToAsk(game)),
    games: readNumber(field('games')),
    seed: readNumber(field('seed')),
  };
}

interface NumberFieldProps {
  label: string;
  name: string;
  min: number;
  max?: number;
  /** Without one, it may be left empty. */
  initial?: number;
}

function NumberField({ label, initial, ...input }: NumberFieldProps) {
  const id = useId();
  return (
    <FieldRow id={id} label={label}>
      <input
        id={id}
        class="field"
        type="number"
        defaultValue={initial}
        required={initial !== undefined}
        placeholder={initial === undefined ? 'Any' : undefined}
        {...input}
      />
    </FieldRow>
  );
}

function BotFields({ bench: { game, gamesMax }, entry }: { bench: Bench; entry?: string }) {
  const bots = (game.bots ?? []).map((bot) => ({
    value: bot,
    label: bot === 'random' ? 'random (quickest)' : bot,
  }));
  const { min = 1, max = SEATS_MAX } = game.seats ?? {};
  const games = Math.min(USUAL_GAMES, gamesMax);
  return (
    <>
      <SelectField label="Bot" name="bot" options={bots} initial={bots[0]?.value ?? ''} />
      <SelectField
        label="Against"
        name="rival"
        options={[{ value: '', label: 'The same bot' }, ...bots]}
        initial=""
      />
      {!seatsAt(game, entry) && (
        <NumberField
          label="Players"
          name="players"
          min={min}
          max={max}
          initial={Math.max(min, Math.min(2, max))}
        />
      )}
      <NumberField label="Games" name="games" min={1} max={gamesMax} initial={games} />
      <NumberField label="Seed" name="seed" min={0} />
      {optionsToAsk(game).map((option) => (
        <OptionField key={option.key} option={option} />
      ))}
    </>
  );
}

interface OrderFormProps {
  bench: Bench;
  busy: boolean;
  onOrder(order: Order): Promise<void>;
}

export function OrderForm({ bench, busy, onOrder }: OrderFormProps) {
  const { game } = bench;
  const [source, setSource] = useState('bots');
  const entries = entriesOf(game.menu).map(({ entry, name }) => ({ value: entry, label: name }));
  const [entry, setEntry] = useState(entries[0]?.value);
  const others = otherVersions(bench);
  const mine = game.pack?.git?.branch ? `Branch ${game.pack.git.branch}` : 'The current one';
  return (
    <Form
      onSubmit={async (field) => onOrder(await readOrder(game, field))}
      footer={
        <button type="submit" class="button primary lab-start" disabled={busy}>
          <FlaskConical size={16} />
          Run the playtest
        </button>
      }
    >
      <div class="lab-fields">
        {entry && (
          <div
            class="lab-entry"
            onChange={(event) => setEntry((event.target as HTMLSelectElement).value)}
          >
            <SelectField label="Map or mode" name="entry" options={entries} initial={entry} />
          </div>
        )}
        <div onChange={(event) => setSource((event.target as HTMLSelectElement).value)}>
          <SelectField label="Played by" name="source" options={SOURCES} initial="bots" />
        </div>
        {others.length > 0 && (
          <>
            <SelectField
              label="Version"
              name="version"
              options={[{ value: '', label: mine }, ...others]}
              initial=""
            />
            <SelectField
              label="Compare with"
              name="compare"
              options={[{ value: '', label: 'Nothing' }, ...others]}
              initial=""
            />
          </>
        )}
        {source !== 'people' && <BotFields bench={bench} entry={entry} />}
      </div>
    </Form>
  );
}
