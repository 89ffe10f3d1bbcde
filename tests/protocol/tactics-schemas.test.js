// The schemas of a tactics game, as an editor fetches them, and the manual's own example.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gameFolder, toybox } from '../support/commands.js';
import { ROOT, startServer } from '../support/server.js';

function partsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(partsOf)];
}

test('every schema is served, its references lead somewhere, and its keys are described', async (t) => {
  const server = await startServer();
  t.after(() => server.dispose());
  const schemas = {};
  for (const name of readdirSync(join(ROOT, 'schemas/tactics'))) {
    const response = await fetch(`${server.url}/schemas/tactics/${name}`);
    assert.equal(response.headers.get('content-type'), 'application/json', name);
    schemas[name] = await response.json();
  }
  assert.equal(schemas['map.schema.json'].properties.Width.maximum, 200);
  for (const { $ref, properties = {} } of partsOf(schemas)) {
    const [file, definition] = $ref?.split('#/$defs/') ?? [];
    if ($ref) assert.ok(definition ? schemas[file].$defs[definition] : schemas[file], $ref);
    for (const [key, part] of Object.entries(properties)) {
      assert.ok(part.description || part.$ref, key);
      assert.ok(part.title || key === '$schema', key);
    }
  }
});

test("the manual's smallest game has no problems", () => {
  const page = readFileSync(join(ROOT, 'docs/tactics-format.md'), 'utf8');
  const files = [...page.matchAll(/^`([\w/.]+)` [^\n]*:\n\n```\w*\n(.*?)^```/gms)];
  assert.equal(files.length, 3);
  const folder = gameFolder('smallest', Object.fromEntries(files.map((found) => found.slice(1))));
  const { stdout } = toybox('check', '--json', folder);
  assert.deepEqual(JSON.parse(stdout), { errors: [], warnings: [] });
});
