// Makes a deck of each card list on a real server, and counts its cards on a table.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readSheet } from '../support/card-lists.js';
import { guest } from '../support/person.js';
import { startServer } from '../support/server.js';
import { readRows } from './table.js';

async function measure(person, file) {
  const { sheet, warnings } = await readSheet(person, file);
  const { deck } = await person.api('POST', '/api/decks', { sheet });
  const link = await person.join(await person.newTable({ game: 'empty-table' }));
  await link.act('add', { item: deck.item, x: 0, y: 0 });
  link.close();
  const warned = new Set([...warnings, ...deck.warnings].flatMap((warning) => warning.row ?? []));
  return {
    rows: deck.faces.length,
    quantity_column: deck.quantity ?? '-',
    cards: link.deck.count,
    rows_warned_about: warned.size,
  };
}

async function problemWith(person, folder, { file, ...wanted }) {
  try {
    const got = await measure(person, readFileSync(join(folder, file)));
    const wrong = Object.keys(wanted).filter((key) => String(got[key]) !== wanted[key]?.trim());
    return wrong.map((key) => `${key} is ${got[key]}, not ${wanted[key]}`).join('; ') || null;
  } catch (error) {
    return error.message;
  }
}

export async function cardCases(path) {
  const server = await startServer();
  try {
    const person = await guest(server, 'Designer');
    const results = [];
    for (const row of readRows(path)) {
      results.push({ name: row.file, problem: await problemWith(person, dirname(path), row) });
    }
    return results;
  } finally {
    await server.dispose();
  }
}
