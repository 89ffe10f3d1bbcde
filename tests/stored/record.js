// Plays a little of everything, kills the server, and keeps its database beside this file for
// tests/protocol/stored.test.js. It never replaces one, since that may have been released.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { guest, registered } from '../support/person.js';
import { limited, sql, UNHURRIED } from '../support/scenario.js';
import { ROOT, startServer } from '../support/server.js';
import * as administration from './administration.js';
import * as lab from './lab.js';
import * as packs from './packs.js';
import * as publishing from './publishing.js';
import * as ratings from './ratings.js';
import * as story from './story.js';
import * as toybox from './toybox.js';
import * as toymaker from './toymaker.js';
import * as workshop from './workshop.js';

async function addEveryDesign(link) {
  const { designs } = JSON.parse(
    readFileSync(join(ROOT, 'build/share/toybox/standard/designs.json')),
  );
  for (const { id } of designs) await link.act('add', { design: id, x: 0, y: 900 });
}

const server = await startServer(limited(UNHURRIED));
const [ann, bob] = [await registered(server, 'Ann'), await guest(server, 'Bob')];
const rated = await ratings.record(server);
const passphrase = 'open sesame';
const table = await ann.newTable({ passphrase });
let host = await ann.join(table);
let link = await bob.join(table, { invitation: host.table.invitations.play });
await host.act('deal', { items: [host.deck.key], count: 2 });
await link.tell('save', { name: 'Dealt' });
const saved = structuredClone(link.view);
await link.tell('chat', { text: 'I bet [2d1]' });
await addEveryDesign(host);
const made = await toymaker.record(server, ann);
const more = await toybox.record(server, ann);
const told = await story.record(ann);
const tested = await lab.record(ann);
const drafted = await workshop.record(ann);
const published = await publishing.record(ann, bob);
const moved = await packs.record(ann);
const administered = await administration.record(server, ann);

// A polite stop leaves a snapshot, and the kill leaves entries after it.
await server.stop();
await server.start();
[host, link] = [await ann.join(table), await bob.join(table)];
await link.act('draw', { items: ['p1'] });
await server.kill();

const copy = join(server.data, 'copy.sqlite');
sql(server, `VACUUM INTO '${copy}'`);
const stem = join(ROOT, 'tests/stored', `version-${sql(server, 'PRAGMA user_version')}`);
const expected = {
  table,
  passphrase,
  cookie: bob.cookie,
  watch: host.table.invitations.watch,
  saved,
  view: link.view,
  toybox: more,
  toymaker: made,
  packs: moved,
  ratings: rated,
  story: told,
  lab: tested,
  workshop: drafted,
  publishing: published,
  administration: administered,
};
writeFileSync(`${stem}.sqlite.gz`, gzipSync(readFileSync(copy)), { flag: 'wx' });
writeFileSync(`${stem}.json.gz`, gzipSync(JSON.stringify(expected)), { flag: 'wx' });
await server.dispose();
