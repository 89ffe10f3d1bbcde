// Card lists made for tests and benchmarks, and the way from one to a deck.

const FACTIONS = ['Ember', 'Tide', 'Grove', 'Dusk'];
const TRADES = ['Scout', 'Warden', 'Oracle', 'Raider', 'Smith', 'Herald', 'Drake'];

export function csv(rows, separator = ',', lineEnd = '\n') {
  const needsQuotes = (cell) => /["\n]/.test(cell) || cell.includes(separator);
  const quoted = (cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((row) => row.map(String).map(quoted).join(separator) + lineEnd).join('');
}

/** Column names, and then that many different cards. */
export function creatures(count) {
  const cards = Array.from({ length: count }, (_, at) => [
    `${FACTIONS[at % 4]} ${TRADES[at % 7]} ${at + 1}`,
    at % 9,
    FACTIONS[at % 4],
    `When this enters play, draw ${1 + (at % 3)} cards. Then each rival with more than ${at} gold discards a card of their choice.`,
    `“We hold the line until day ${at + 2}, and not an hour longer.”`,
    1 + (at % 5),
    1 + (at % 6),
  ]);
  return [['Name', 'Cost', 'Faction', 'Text', 'Flavour', 'Attack', 'Health'], ...cards];
}

/** The answer of reading a file, given as text or bytes. A refusal throws. */
export function readSheet(person, file) {
  return person.api('POST', '/api/sheets', Buffer.from(file));
}

export async function makeDeck(person, file, draft = {}) {
  const { sheet } = await readSheet(person, file);
  return (await person.api('POST', '/api/decks', { sheet, ...draft })).deck;
}

/** Returns `{deck, changes}`. */
export async function reimport(person, code, file) {
  const { sheet } = await readSheet(person, file);
  return person.api('POST', `/api/decks/${code}/versions`, { sheet });
}
