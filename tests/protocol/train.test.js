// `toybox train`, and profiles as bots.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratch, toybox } from '../support/commands.js';
import { ROOT } from '../support/server.js';

const pack = join(ROOT, 'games/bread-and-banners');
const map = ['--map', 'maps/turnip-field.json'];
const small = ['--population', '4', '--games', '2', '--test-games', '4', '--seed', '1'];

const file = (name) => join(scratch, name);
const read = (name) => JSON.parse(readFileSync(file(name), 'utf8'));
const train = (name, ...flags) =>
  toybox('train', pack, ...map, ...small, '--out', file(name), ...flags);

function winsOf(bots) {
  const run = toybox(
    'simulate',
    pack,
    ...map,
    '--games',
    '4',
    '--seed',
    '1',
    '--json',
    '--bots',
    bots,
  );
  assert.equal(run.status, 0, run.stderr);
  return JSON.parse(run.stdout).wins_by_bot;
}

test('training that is resumed, on other workers, ends as one that was never stopped', () => {
  const whole = train('whole.json', '--generations', '3', '--workers', '2', '--json');
  assert.match(whole.stderr, /Generation 3 of 3/);
  const { won, lost, drawn, win_rate, low, high } = JSON.parse(whole.stdout);
  assert.equal(won + lost + drawn, 4);
  assert.ok(low <= win_rate && win_rate <= high && low < high);

  train('parts.json', '--generations', '1', '--workers', '1');
  assert.notDeepEqual(
    read('parts.json').Profiles.Trained.Values,
    read('whole.json').Profiles.Trained.Values,
  );
  const rest = train('parts.json', '--generations', '3', '--workers', '1', '--resume');
  assert.doesNotMatch(rest.stderr, /Generation 1 of/);
  assert.match(rest.stdout, /seeds that it did not train on.*95% interval/s);
  assert.deepEqual(read('parts.json'), read('whole.json'));
  assert.deepEqual(Object.keys(winsOf(`${file('whole.json')},standard`)), ['whole', 'standard']);
});

test('other profiles in the file are kept, and any other file is left alone', () => {
  writeFileSync(file('mine.json'), '{"Profiles": {"Timid": {"Description": "Mine"}}}');
  assert.equal(train('mine.json', '--generations', '1').status, 0);
  assert.deepEqual(Object.keys(read('mine.json').Profiles), ['Timid', 'Trained']);

  writeFileSync(file('notes.json'), '{"shopping": []}');
  assert.match(train('notes.json').stderr, /notes.json is there already/);
  assert.deepEqual(read('notes.json'), { shopping: [] });
});

test('what cannot be trained is refused with its reason', () => {
  const refusal = (run) => `${run.status} ${run.stderr}`;
  const out = ['--out', file('refused.json')];
  assert.match(
    refusal(toybox('train', join(ROOT, 'games/hearts'), ...out)),
    /^1 .*not a tactics game/,
  );
  assert.match(
    refusal(toybox('train', pack, ...out, '--map', 'no.json')),
    /^1 .*no.json is not a map/,
  );
  assert.match(
    refusal(toybox('train', pack, ...out, '--mode', 'x')),
    /^1 .*It has: bread-and-banners/,
  );
  assert.match(refusal(toybox('train', pack, ...out, '--games', '3')), /^2 .*must be even/);
  assert.match(refusal(toybox('train', pack)), /^2 .*--out/);
  assert.match(refusal(train('refused.json', '--resume')), /^1 .*Cannot resume from/);
});

test('a profile file decides how its bot plays, however it was saved', () => {
  const timid = { Attack: { ExposureFeature: 900 }, Capture: { ExposureFeature: 900 } };
  const text = JSON.stringify({ Profiles: { Timid: { Values: { Modules: timid } } } }, null, 2);
  writeFileSync(file('my bot.json'), `\ufeff${text.replaceAll('\n', '\r\n')}`);
  assert.deepEqual(winsOf(`${file('my bot.json')},standard`), { 'my bot': 0, standard: 4 });

  writeFileSync(file('standard.json'), '{"Profiles": 3}');
  const run = toybox('simulate', pack, '--bots', file('standard.json'));
  assert.equal(run.status, 1);
  assert.match(run.stderr, /needs a profile under "Profiles"/);

  writeFileSync(file('vague.json'), text.replace('900', '"lots"'));
  const vague = toybox('simulate', pack, '--bots', file('vague.json'));
  assert.match(vague.stderr, /weight of ExposureFeature must be a number/);
});
