// What every release has stored must open, whole, in this one.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as administration from '../stored/administration.js';
import * as lab from '../stored/lab.js';
import * as packs from '../stored/packs.js';
import * as publishing from '../stored/publishing.js';
import * as ratings from '../stored/ratings.js';
import * as story from '../stored/story.js';
import { assertShows, check, restorePictures } from '../stored/toybox.js';
import * as toymaker from '../stored/toymaker.js';
import * as workshop from '../stored/workshop.js';
import { clearOut, letDaysPass } from '../support/admin.js';
import { guest, PASSWORD, Person } from '../support/person.js';
import { storedFiles } from '../support/pictures.js';
import { scenario, sql } from '../support/scenario.js';
import { ROOT } from '../support/server.js';

const migrations = readdirSync(join(ROOT, 'src/store/migrations'));
const versions = migrations.filter((name) => name.endsWith('.sql')).length;

function stored(version, kind) {
  return gunzipSync(readFileSync(join(ROOT, `tests/stored/version-${version}.${kind}.gz`)));
}

/** The pictures' files go, so that they must be found in the database. */
function moveToPostgres(server) {
  sql(server, 'DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  execFileSync(server.program, ['move', '--data', server.data, server.postgres]);
  rmSync(server.data, { recursive: true });
}

for (let version = 1; version <= versions; version++) {
  scenario(`a database of version ${version} opens and plays on`, async (server) => {
    const expected = JSON.parse(stored(version, 'json'));
    await server.stop();
    writeFileSync(join(server.data, 'toybox.sqlite'), stored(version, 'sqlite'));
    if (expected.toybox) restorePictures(server, expected.toybox);
    if (server.postgres) moveToPostgres(server);
    sql(server, 'UPDATE sessions SET expires = 1e15');
    if (expected.administration) administration.prepare(server);
    await server.start();

    const bob = Object.assign(new Person(server), { cookie: expected.cookie });
    const link = await bob.join(expected.table);
    assertShows(link.view, expected.view);
    assert.equal((await link.fetch('history')).lines.at(-1).parts[1].working, '(1+1)=2');
    assert.equal((await link.fetch('log')).lines.at(-1).events[0].text, 'drew a card');

    const ann = new Person(server);
    await ann.api('POST', '/api/sign-in', { name: 'ann', password: PASSWORD });
    if (expected.administration) await administration.check(server, ann, expected.administration);
    const host = await ann.join(expected.table);
    await host.act('rewind');
    await link.catchUp();
    assert.equal(link.hand.length, 2);
    await host.act('load', { save: (await host.fetch('saves')).saves[0].id });
    await link.catchUp();
    assertShows(link.view, expected.saved);

    if (expected.toybox) await check(server, ann, expected.toybox);
    if (expected.toymaker) await toymaker.check(ann, expected.toymaker);
    if (expected.packs) await packs.check(ann, expected.packs);
    if (expected.story) await story.check(ann, expected.story);
    if (expected.lab) await lab.check(ann, expected.lab);
    if (expected.workshop) await workshop.check(ann, expected.workshop);
    if (expected.ratings) await ratings.check(server, expected.ratings);

    const eve = await guest(server, 'Eve');
    if (expected.publishing) await publishing.check(ann, bob, eve, expected.publishing);
    const found = await eve.api('POST', '/api/tables/find', { passphrase: expected.passphrase });
    await eve.join(found.table, { invitation: expected.watch });

    letDaysPass(server, 31);
    await clearOut(ann);
    const kept = storedFiles(server);
    const gone = (expected.toybox?.pictures ?? []).filter(([name]) => !kept.includes(name));
    assert.equal(gone.length, expected.toybox ? 1 : 0, "only the map's thumbnail is unused");
  });
}
