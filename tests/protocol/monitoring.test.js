// What an operator sees of a server: its log and its metrics.
import assert from 'node:assert/strict';
import { add, counting, playing, settled } from '../support/packs.js';
import { guest, PASSWORD, Person, registered, tableOfThree } from '../support/person.js';
import { quartered, upload } from '../support/pictures.js';
import { descriptors, signal, workersOf } from '../support/processes.js';
import { eventually, limited, scenario } from '../support/scenario.js';
import { zip } from '../support/zip.js';

const AS_JSON = { flags: ['--log-format', 'json'] };

function eventsOf(server) {
  return server.output.trimEnd().split('\n').map(JSON.parse);
}

function signIn(server, name, password) {
  return new Person(server).request('POST', '/api/sign-in', { name, password });
}

async function addPack(person, files) {
  const { game } = await person.api('POST', '/api/packs/zip?name=mine', zip(files));
  await settled(person, game.id);
  return game.id;
}

scenario('the log tells what happened, and none of the secrets', AS_JSON, async (server) => {
  const ann = await registered(server, 'ann');
  await signIn(server, 'ann', 'a wrong guess');
  await signIn(server, PASSWORD, 'ann');
  await signIn(server, 'ann', PASSWORD);
  await ann.api('POST', '/api/password', { old: PASSWORD, new: 'a newer password' });
  const picture = await upload(ann, quartered(8, 8));
  const id = await ann.newTable({ passphrase: 'open sesame' });
  const host = await ann.join(id);
  const bob = await guest(server, 'Bob');
  await bob.request('POST', '/api/tables/find', { passphrase: 'open barley' });
  const { invitation } = await bob.api('POST', '/api/tables/find', { passphrase: 'open sesame' });
  await bob.join(id, { invitation: host.table.invitations.play });
  await host.act('deal', { items: [host.deck.key], count: 5 });
  await host.tell('chat', { text: 'between ourselves' });
  const game = await addPack(ann, counting(1));
  const counter = await playing(ann, { game });
  await add(counter);
  for (const worker of workersOf(server)) signal(worker, 'SIGKILL');
  await eventually(() => server.output.includes('worker_died'));
  await server.stop();

  const events = eventsOf(server);
  const from = '127.0.0.1';
  assert.deepEqual(
    events.map(({ level, event, account, address, pack }) =>
      [level, event, account, address, pack].filter(Boolean).join(' '),
    ),
    [
      'info started',
      'info ready',
      `info signed_up ann ${from}`,
      `warning sign_in_failed ann ${from}`,
      `warning sign_in_failed ${from}`,
      `info signed_in ann ${from}`,
      `info signed_up ${bob.me.name} ${from}`,
      `info pack_updated ${game}`,
      `warning worker_died ${game}`,
      'info stopping',
      'info stopped',
    ],
  );
  for (const { time } of events) assert.equal(new Date(time).toISOString(), time);

  const cards = JSON.stringify(host.hand).match(/[\w-]+\.(svg|webp|png)/g);
  assert.ok(cards.length >= 5);
  const secrets = [
    ...[PASSWORD, 'a wrong guess', 'a newer password', 'sesame', 'barley', 'ourselves', 'argon2'],
    ...[ann, bob].map((person) => person.cookie.split('=')[1]),
    ...Object.values(host.table.invitations),
    invitation,
    JSON.stringify(picture).match(/[0-9a-f]{64}/)[0],
    ...cards,
  ];
  for (const secret of secrets) assert.ok(!server.output.includes(secret), secret);
});

const FORGED = '2030-01-01T00:00:00.000Z error forged';
const FORGING = {
  ...counting(1),
  'server.lua': `function Init() error('" x=1\\r\\n${FORGED}\\27[2J\\u{2028}\\u{202e}\\255') end`,
};

scenario('text from a pack stays inside its line', async (server) => {
  await addPack(await registered(server, 'ann'), FORGING);
  await server.stop();
  const lines = server.output.trimEnd().split('\n');
  const field = / [a-z_]+=([^\s"=\\]+|"([^"\\]|\\.)*")/.source;
  const shape = new RegExp(`^\\d{4}-\\S+Z (info|warning|error) [a-z_]+(${field})*$`);
  for (const line of lines.filter((each) => !each.startsWith('Toybox is ready. Open '))) {
    assert.match(line, shape);
    assert.doesNotMatch(line, /[\p{Cc}\p{Cf}\p{Zl}]/u);
  }
  const telling = lines.filter((line) => line.includes(FORGED));
  assert.equal(telling.length, 1);
  assert.match(telling[0], /^\S+ warning pack_refused pack=\S+ problem=".*server.lua:1:.*\\" x=1/);
});

scenario(
  'a log that nobody reads holds nobody up, and owns up to its gap',
  limited({ 'attempts-per-minute': 1e6 }),
  async (server) => {
    server.process.stderr.pause();
    // Enough to fill the socket, and what Node reads ahead from it.
    const failures = 2000;
    for (let done = 0; done < failures; done += 50) {
      await Promise.all(Array.from({ length: 50 }, () => signIn(server, 'nobody', 'x')));
    }
    server.process.stderr.resume();
    await eventually(async () => {
      await guest(server, 'Gus');
      return server.output.includes('signed_up');
    });
    assert.match(server.output, /warning lines_dropped count=[1-9]/);
    assert.equal((await scrape(server))['toybox_log_events_total{level="warning"}'], failures);
  },
);

/** The samples by name and labels, once they have been held to Prometheus's text format. */
async function scrape(server) {
  const response = await fetch(`${server.url}/metrics`);
  assert.equal(response.headers.get('content-type'), 'text/plain; version=0.0.4');
  const samples = {};
  for (const family of (await response.text()).split(/^(?=# HELP )/m)) {
    const [, name, type, rest] = family.match(/^# HELP ([a-z_]+) .+\n# TYPE \1 (\w+)\n(.*\n)+$/);
    assert.ok(rest && ['counter', 'gauge', 'histogram'].includes(type), family);
    assert.equal(name.endsWith('_total'), type === 'counter', name);
    const endings = type === 'histogram' ? '_(?:bucket|sum|count)' : '';
    const label = '[a-z]+="[^"\\\\]+"';
    const shape = new RegExp(`^(${name}${endings}(?:{${label}(?:,${label})*})?) (\\d+(\\.\\d+)?)$`);
    for (const line of family.trimEnd().split('\n').slice(2)) {
      assert.match(line, shape);
      const [, series, value] = line.match(shape);
      assert.ok(!(series in samples), series);
      samples[series] = Number(value);
    }
  }
  return samples;
}

scenario("the metrics are in Prometheus's format, and count what happens", async (server) => {
  const { ann, eve } = await tableOfThree(server);
  const before = await scrape(server);
  for (let i = 0; i < 3; i++) await ann.act('draw', { items: [ann.deck.key] });
  await eve.attempt('draw', { items: [eve.deck.key] });
  await ann.person.request('GET', '/api/tables/nonesuch');
  const after = await scrape(server);
  const rise = (series) => after[series] - before[series];

  assert.equal(rise('toybox_actions_total'), 3);
  assert.equal(rise('toybox_refusals_total{code="forbidden"}'), 1);
  assert.equal(rise('toybox_refusals_total{code="not_found"}'), 1);
  assert.equal(rise('toybox_http_answers_total{class="4xx"}'), 1);
  assert.equal(after['toybox_http_answers_total{class="1xx"}'], 3);
  assert.deepEqual([after.toybox_sockets, after.toybox_store_failing], [3, 0]);

  assert.ok(rise('toybox_commit_seconds_count') >= 3 && rise('toybox_commit_seconds_sum') > 0);
  const buckets = Object.keys(after).filter((series) => series.includes('_bucket'));
  const counts = buckets.map((series) => after[series]);
  assert.deepEqual(
    counts,
    counts.toSorted((a, b) => a - b),
  );
  assert.equal(after['toybox_commit_seconds_bucket{le="+Inf"}'], after.toybox_commit_seconds_count);

  assert.ok(after.process_cpu_seconds_total > 0 && after.process_resident_memory_bytes > 1e6);
  assert.ok(Math.abs(after.process_start_time_seconds - Date.now() / 1000) < 600);
  await eventually(
    async () => (await scrape(server)).process_open_fds === descriptors(server.process.pid),
  );
});
