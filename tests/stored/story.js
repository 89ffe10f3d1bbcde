// A story in the middle, with a save.
import assert from 'node:assert/strict';

const type = (link, text) => link.act('type', { text });

export async function record(ann) {
  const table = await ann.newTable({ game: 'cloak-of-darkness' });
  const link = await ann.join(table);
  await type(link, 'west');
  await link.tell('save', { name: 'Cloaked' });
  await type(link, 'hang cloak on hook');
  await type(link, 'east');
  return { table };
}

export async function check(ann, { table }) {
  const link = await ann.join(table);
  await type(link, 'south. read message');
  assert.deepEqual([link.view.status.outcome, link.view.status.score], ['won', 2]);
  const { saves } = await link.fetch('saves');
  await link.act('load', { save: saves.find(({ name }) => name === 'Cloaked').id });
  assert.deepEqual([link.view.status.place, link.view.status.score], ['Cloakroom', 0]);
}
