// Folders, tags and the quota. drawers.test.js has single items, and parcels.test.js sending.
import assert from 'node:assert/strict';
import { keep, newFolder, pathsOf, token } from '../support/library.js';
import { guest } from '../support/person.js';
import { download, quartered, upload } from '../support/pictures.js';
import { assertRefused, limited, scenario } from '../support/scenario.js';

const UNCOUNTED = limited({ 'reads-per-second': 1000 });

scenario('folders nest, but never into themselves or into those of others', async (server) => {
  const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
  const paths = async () => pathsOf(await ann.api('GET', '/api/drawers'));
  const a = await newFolder(ann, 'A');
  const b = await newFolder(ann, 'B', a);
  const c = await newFolder(ann, 'C', b);
  const orc = await keep(ann, { ...token('orc'), drawer: c });
  const tagged = { ...token('elf'), tags: [' Wood\n', 'wood', '<b>'], deck: 'x', by: 'x' };
  const { item: elf } = await ann.api('POST', '/api/items', tagged);
  assert.deepEqual(elf, { id: elf.id, ...token('elf'), tags: ['Wood', '<b>'] });
  const before = ['A/', 'A/B/', 'A/B/C/', 'A/B/C/orc', 'elf'];
  assert.deepEqual(await paths(), before);

  for (const parent of [a, c]) {
    const answer = await ann.request('PATCH', `/api/drawers/${a}`, { name: 'Z', parent });
    assertRefused(answer, 'invalid', /inside itself/);
  }
  const [his, imp] = [await newFolder(bob, 'His'), await keep(bob, token('imp'))];
  for (const attempt of [
    ['POST', '/api/drawers', { name: 'In his', parent: his }],
    ['PATCH', `/api/drawers/${a}`, { parent: his }],
    ['PATCH', `/api/drawers/${his}`, { parent: a }],
    ['GET', `/api/items/${imp}`],
    ['PATCH', '/api/items/0', token('new')],
    ['POST', '/api/items/move', { items: [orc], to: his }],
    ['POST', '/api/items/move', { items: [orc, imp], to: a }],
    ['POST', '/api/items/delete', { items: [orc, imp] }],
    ['POST', '/api/items/delete', { drawer: his }],
  ]) {
    assertRefused(await ann.request(...attempt), 'not_found');
  }
  for (const bad of [{}, { items: [] }, { items: [`${orc}`] }, { drawer: 0 }]) {
    assertRefused(await ann.request('POST', '/api/items/delete', bad), 'invalid');
  }
  assert.deepEqual(await paths(), before);
  assert.deepEqual(pathsOf(await bob.api('GET', '/api/drawers')), ['His/', 'imp']);

  await ann.api('PATCH', `/api/drawers/${b}`, { parent: null });
  await ann.api('POST', '/api/items/move', { items: [elf.id], to: a });
  assert.deepEqual(await paths(), ['A/', 'A/elf', 'B/', 'B/C/', 'B/C/orc']);
  await ann.api('DELETE', `/api/drawers/${b}`);
  assert.deepEqual(await paths(), ['A/', 'A/elf']);
  assert.equal((await ann.api('GET', '/api/quota')).items.used, 1);
});

scenario('a list leaves a large placement out, and renaming keeps it', async (server) => {
  const ann = await guest(server, 'Ann');
  const placement = { design: 'deck/52', holds: Array(200).fill(token('orc').placement) };
  const id = await keep(ann, { ...token('horde'), placement });
  await ann.api('PATCH', `/api/items/${id}`, { name: 'Horde' });
  const { placement: _, ...listed } = { id, ...token('Horde') };
  assert.deepEqual((await ann.api('GET', '/api/drawers')).items, [listed]);
  assert.deepEqual((await ann.api('GET', '/api/drawers?whole')).items, [{ ...listed, placement }]);
  assert.deepEqual((await ann.api('GET', `/api/items/${id}`)).item, { ...listed, placement });
});

scenario(
  'deleting gives the quota back, and breaks no table or save',
  UNCOUNTED,
  async (server) => {
    const ann = await guest(server, 'Ann');
    const files = async () => (await ann.api('GET', '/api/quota')).pictures.used / 16384;
    const { image } = await upload(ann, quartered(60, 40));
    const other = await upload(ann, quartered(40, 60));
    const [orc, twin] = [
      await keep(ann, token('orc', image)),
      await keep(ann, token('twin', image)),
    ];
    const drawer = await newFolder(ann, 'Elves');
    await keep(ann, { ...token('elf', other.image), image: other.thumbnail, drawer });
    assert.equal(await files(), 4);

    const { table } = await ann.api('POST', '/api/tables', { game: 'empty-table' });
    const link = await ann.join(table);
    await link.act('add', { item: orc, x: 0, y: 0 });
    await link.tell('save', { name: 'With the orc' });
    await ann.api('DELETE', `/api/items/${orc}`);
    assert.equal(await files(), 3, 'The twin still uses the picture, and nothing its thumbnail');
    await ann.api('POST', '/api/items/delete', { items: [twin] });
    assert.equal(await files(), 2);
    await ann.api('DELETE', `/api/drawers/${drawer}`);
    assert.equal(await files(), 0);

    await link.act('load', { save: (await link.fetch('saves')).saves[0].id });
    assert.equal(link.items(({ name }) => name === 'orc')[0].image, image);
    await download(server, image);
    await keep(ann, token('orc again', image));
    assert.equal(await files(), 1);
    await upload(ann, quartered(40, 60));
    assert.equal(await files(), 3);
  },
);

scenario(
  'what deleting gives back has a ceiling, since the files stay',
  limited({ 'library-bytes': 2 * 16384 }),
  async (server) => {
    const ann = await guest(server, 'Ann');
    const accepted = [];
    for (let width = 60; width < 66; width++) {
      accepted.push(!(await ann.request('POST', '/api/pictures', quartered(width, 40))).error);
      await ann.api('DELETE', `/api/drawers/${await newFolder(ann, 'Spare')}`);
    }
    assert.deepEqual(accepted, [true, true, true, true, false, false]);
  },
);
