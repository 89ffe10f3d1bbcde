// Paper and sheets for Tabletop Simulator, judged by their pixels.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertBox, countEmbedded, pagesOf, paperOf, textOf } from '../support/paper.js';
import { guest } from '../support/person.js';
import {
  assertColour,
  BLUE,
  GREEN,
  pixelsOf,
  png,
  QUARTERS,
  quartered,
  RED,
  upload,
  YELLOW,
} from '../support/pictures.js';
import { assertRefused, scenario } from '../support/scenario.js';
import { PROGRAM, ROOT, scratchFolder } from '../support/server.js';

const WHITE = [255, 255, 255];
const CARD = { w: 63.5, h: 88.9 };
const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };

/** Bright, and far apart. */
const COLOURS = [160, 240].flatMap((red) =>
  [0, 70, 140, 210].flatMap((green) => [0, 80, 160].map((blue) => [red, green, blue])),
);

/** A white patch shows which way is up. */
async function patched(person, colour) {
  const isPatch = (x, y) => x >= 30 && x < 70 && y >= 14 && y < 42;
  return (
    await upload(
      person,
      png(100, 140, (x, y) => (isPatch(x, y) ? WHITE : colour)),
    )
  ).image;
}

function piece(kind, images, { w = 100, h = 140, count = 1, name = `a ${kind}` } = {}) {
  return { look: { kind, name, w, h, faces: images.map((image) => ({ image })) }, count };
}

function deckOf(cards) {
  return { design: 'deck/empty', holds: cards.toReversed() };
}

async function keep(person, placement, name = 'Heroes') {
  const kind = placement.pieces ? 'setup' : 'deck';
  return (await person.api('POST', '/api/items', { name, kind, w: 100, h: 140, placement })).item;
}

async function fetchFile(person, item, route, body = {}) {
  const response = await fetch(`${person.server.url}/api/items/${item.id}/${route}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', cookie: person.cookie, connection: 'close' },
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  assert.equal(response.status, 200, bytes.toString('utf8', 0, 300));
  return bytes;
}

/** Looks through the sheet at points all over the face, which tells its way up as well. */
function assertBehind([front, back], [face, reverse], { paper, backs }, what) {
  const [width, height] = PAPERS[paper];
  const through = (x, y) => (backs === 'long' ? [width - x, y] : [x, height - y]);
  const box = front.boxOf(face);
  const [x, y] = through(box.x + box.w / 2, box.y + box.h / 2);
  assertBox(back.boxOf(reverse), { ...box, x: x - box.w / 2, y: y - box.h / 2 }, what);
  const shares = [0.2, 0.5, 0.8];
  const points = shares.flatMap((a) => shares.map((b) => [box.x + a * box.w, box.y + b * box.h]));
  const seen = points.map((point) => front.isAt(face, ...point));
  assert.equal(seen.filter((isFace) => !isFace).length, 1, `${what}: one point is on the patch`);
  assert.deepEqual(
    points.map((point) => back.isAt(reverse, ...through(...point))),
    seen,
    what,
  );
}

function assertMarked(page, { x, y, w, h }, what) {
  for (const across of [x, x + w]) assert.ok(page.isMarkedAt(across, y - 2), what);
  for (const down of [y, y + h]) assert.ok(page.isMarkedAt(x - 2, down), what);
  assert.ok(!page.isMarkedAt(x + w / 2, y - 2), what);
  assert.ok(!page.isMarkedAt(x + w, y + 2) && !page.isMarkedAt(x + 2, y + h), what);
}

scenario(
  'ten cards, nine to a page, two-sided: each back lies behind its own face',
  async (server) => {
    const ann = await guest(server, 'Ann');
    const sides = Array.from({ length: 10 }, (_, at) => [COLOURS[at], COLOURS[10 + at]]);
    const cards = [];
    for (const [face, back] of sides) {
      cards.push(piece('card', await Promise.all([patched(ann, back), patched(ann, face)])));
    }
    const item = await keep(ann, deckOf(cards), 'Heroes <b>&');

    for (const [options, each] of [
      [{ paper: 'a4', backs: 'long' }, 9],
      [{ paper: 'letter', backs: 'short' }, 9],
      // With this much bleed more fit on their sides.
      [{ paper: 'a4', backs: 'short', bleed: 3 }, 8],
      [{ paper: 'letter', backs: 'long', bleed: 3 }, 6],
    ]) {
      const pdf = await fetchFile(ann, item, 'print', options);
      const pages = pagesOf(pdf);
      assert.deepEqual(paperOf(pdf), PAPERS[options.paper]);
      assert.equal(pages.length, 4);
      assert.match(textOf(pdf), /Heroes <b>&.*Page 4 of 4/s);
      const size = options.bleed ? { w: CARD.h + 6, h: CARD.w + 6 } : CARD;
      for (const [at, colours] of sides.entries()) {
        const what = `card ${at}, ${JSON.stringify(options)}`;
        const sheet = pages.slice(at < each ? 0 : 2);
        assertBox(sheet[0].boxOf(colours[0]), size, what);
        assertBehind(sheet, colours, options, what);
      }
      const first = pages[0].boxOf(COLOURS[0]);
      if (!options.bleed) assertMarked(pages[0], first, options.paper);
      else assert.ok(pages[0].isMarkedAt(first.x - 2, first.y + 3), 'marks are inside the bleed');
    }
    assert.equal(pagesOf(await fetchFile(ann, item, 'print', { backs: 'none' })).length, 2);
  },
);

scenario('a set-up prints its cards, tokens, standees and boards', async (server) => {
  const ann = await guest(server, 'Ann');
  const images = [];
  for (const colour of COLOURS.slice(0, 6)) images.push(await patched(ann, colour));
  const map = (await upload(ann, quartered(200, 240))).image;
  const pieces = [
    piece('board', [map], { w: 560, h: 720, name: 'the map' }),
    piece('standee', images.slice(4, 6), { w: 40, h: 60 }),
    piece('token', images.slice(2, 4), { w: 60, h: 60 }),
    { design: 'crate', count: 2, holds: [piece('card', images.slice(0, 2))] },
    { design: 'die/d6-red' },
  ];
  const item = await keep(ann, { pieces });
  const options = { paper: 'a4', backs: 'long' };
  const { plan } = await ann.api('POST', `/api/items/${item.id}/print/plan`, options);
  assert.deepEqual([plan.pieces, plan.sheets, plan.skipped], [5, 5, ['a red d6']]);

  const pdf = await fetchFile(ann, item, 'print', options);
  const pages = pagesOf(pdf);
  assert.deepEqual([pages.length, countEmbedded(pdf)], [10, 7]);
  assertBox(pages[0].boxOf(COLOURS[1]), { w: 2 * CARD.w, h: CARD.h }, 'two copies');
  assertBehind(pages, COLOURS.slice(2, 4), options, 'the token');

  const [upper, lower] = [4, 5].map((at) => pages[0].boxOf(COLOURS[at]));
  assertBox(lower, { x: upper.x, y: upper.y + 38.1, w: 25.4, h: 38.1 }, 'the standee');
  for (const fromFold of [-7, 7]) {
    assertColour(pages[0].at(lower.x + 12, lower.y + fromFold), WHITE, 'head to head');
  }
  for (const [at, colour] of QUARTERS.entries()) {
    assertColour(pages[2 + 2 * at].at(105, 148), colour, 'a quarter of the board');
  }
  assert.ok(pages[2].isMarkedAt(105 + 177.8 / 2, 148.5 - 228.6 / 2 - 2), 'at true size');
  assert.match(textOf(pdf), /the map: row 2 of 2, column 1 of 2/);
});

scenario('what cannot be printed is refused with the cause', async (server) => {
  const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
  const back = '/standard/cards/back.svg';
  const card = piece('card', [back, back]);
  const giant = { w: 400, h: 600, name: 'the poster' };
  for (const [placement, body, code, reason, route = 'print'] of [
    [{ design: 'die/d6-red' }, {}, 'invalid', /nothing to print/],
    [{ design: 'chip/red' }, {}, 'invalid', /no cards/, 'sheets'],
    [piece('card', [back, back], giant), {}, 'limit', /the poster.*A4.*254 by 381 mm/],
    [piece('board', [back], { w: 9000, h: 9000 }), {}, 'limit', /a hundred sheets/],
    [{ ...card, count: 10_000 }, {}, 'limit', /1000 sheets/],
    [{ design: 'crate', count: 2e9, holds: [{ ...card, count: 2e9 }] }, {}, 'limit', /20000/],
    [piece('token', ['/pictures/gone.webp']), {}, 'not_found', /a token.*missing/],
    [piece('token', ['/standard/designs.json']), {}, 'invalid', /a token.*not a picture/],
    [card, { paper: 'a3' }, 'invalid', /paper/],
    [card, { bleed: 6 }, 'invalid', /bleed/],
    [card, { since: 1 }, 'invalid', /spreadsheet deck/],
  ]) {
    const path = `/api/items/${(await keep(ann, placement)).id}/${route}`;
    assertRefused(await ann.request('POST', path, body), code, reason);
    if (!body.paper && !body.bleed)
      assertRefused(await bob.request('POST', path, body), 'not_found', /no such item/);
  }
});

function unzipped(zip) {
  const folder = scratchFolder();
  try {
    writeFileSync(join(folder, 'zip'), zip);
    execFileSync('cmake', ['-E', 'tar', 'xf', 'zip'], { cwd: folder });
    const names = readdirSync(folder).filter((name) => name !== 'zip');
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

scenario('sheets for Tabletop Simulator have each card in its cell', async (server) => {
  const ann = await guest(server, 'Ann');
  const colours = [RED, GREEN, BLUE, YELLOW, COLOURS[2]];
  const images = await Promise.all(colours.map((colour) => patched(ann, colour)));
  // Writing makes 72 different cards, so the last two are on a second sheet.
  const wanted = Array.from({ length: 72 }, (_, at) => ({ face: at % 3, back: at === 71 ? 4 : 3 }));
  const cards = wanted.map(({ face, back }, at) => {
    const card = piece('card', [images[back], images[face]], {
      name: `${at}`,
      count: at === 1 ? 3 : 1,
    });
    card.look.faces[1].text = `${at}`;
    return card;
  });
  const item = await keep(ann, deckOf(cards));
  const files = unzipped(await fetchFile(ann, item, 'sheets', { location: 'C:\\Decks' }));
  assert.match(String(files['README.txt']), /Saved Objects/);

  const [deck] = JSON.parse(files['deck.json']).ObjectStates;
  assert.deepEqual(deck.DeckIDs.slice(0, 5), [100, 101, 101, 101, 102]);
  assert.deepEqual(deck.DeckIDs.slice(-3), [169, 200, 201]);
  assert.deepEqual(
    deck.ContainedObjects.map((card) => card.CardID),
    deck.DeckIDs,
  );
  const pictures = {};
  for (const [name, bytes] of Object.entries(files).filter(([name]) => name.endsWith('.jpg'))) {
    const pixels = pixelsOf(bytes);
    assert.ok(Math.max(pixels.width, pixels.height) <= 4096, name);
    pictures[`file:///C:/Decks/${name}`] = pixels;
  }
  for (const { CardID, Nickname } of deck.ContainedObjects) {
    const sheet = deck.CustomDeck[Math.floor(CardID / 100)];
    const { NumWidth: columns, NumHeight: rows } = sheet;
    assert.ok(columns <= 10 && rows <= 7);
    const [column, row] = [(CardID % 100) % columns, Math.floor((CardID % 100) / columns)];
    const inCell = (x, y) => [(column + x) / columns, (row + y) / rows];
    const [faces, backs] = [pictures[sheet.FaceURL], pictures[sheet.BackURL]];
    const { face, back } = wanted[Nickname];
    for (const corner of [0.02, 0.98]) {
      assertColour(faces.at(...inCell(corner, corner)), colours[face], Nickname);
    }
    const onBack = sheet.UniqueBack ? inCell(0.5, 0.9) : [0.5, 0.9];
    assertColour(backs.at(...onBack), colours[back], Nickname);
    const middle = Array.from({ length: 50 }, (_, at) => faces.at(...inCell(at / 50, 0.5)));
    assert.ok(
      middle.some((pixel) => Math.max(...pixel) < 60),
      `${Nickname} is written on`,
    );
  }
});

test('toybox print writes a whole PDF, or nothing', (t) => {
  const folder = scratchFolder();
  t.after(() => rmSync(folder, { recursive: true }));
  const print = (...args) =>
    spawnSync(PROGRAM, ['print', ...args], { cwd: folder, encoding: 'utf8' });
  const writePack = (name, pieces) => {
    mkdirSync(join(folder, name));
    const manifest = { format: 1, engine: 'tabletop', name };
    const setUp = { format: 1, pieces: pieces.map((placed) => ({ ...placed, x: 0, y: 0 })) };
    writeFileSync(join(folder, name, 'game.json'), JSON.stringify(manifest));
    writeFileSync(join(folder, name, 'setup.json'), JSON.stringify(setUp));
  };
  writePack('old', [{ design: 'card/as' }, { design: 'card/2h' }]);
  writePack('new', [
    { design: 'card/as', count: 10 },
    { design: 'card/2h' },
    { design: 'card/3h' },
  ]);
  writePack('broken', [{ design: 'card/as' }, piece('token', ['/pictures/gone.webp'])]);
  execFileSync('cmake', ['-E', 'tar', 'cf', 'new.zip', '--format=zip', 'new'], { cwd: folder });

  const printed = print('new.zip', '--out', 'a.pdf', '--paper', 'letter', '--since', 'old');
  assert.equal(printed.status, 0, printed.stderr);
  assert.match(printed.stderr, /10 pieces on 2 sheets of Letter.*3 of 3 pictures/s);
  const pdf = readFileSync(join(folder, 'a.pdf'));
  assert.deepEqual([paperOf(pdf), pagesOf(pdf).length, countEmbedded(pdf)], [PAPERS.letter, 4, 3]);

  for (const [args, status, reason] of [
    [['broken', '--out', 'a.pdf'], 1, /missing/],
    [[join(ROOT, 'games/empty-table'), '--out', 'b.pdf'], 1, /nothing to print/],
    [['old', '--out', 'nowhere/b.pdf'], 1, /cannot write nowhere/],
    [['old', '--out', 'b.pdf', '--bleed', 'wide'], 2, /bleed/],
    [['old'], 2, /--out/],
  ]) {
    const result = print(...args);
    assert.equal(result.status, status, result.stderr);
    assert.match(result.stderr, reason);
  }
  assert.deepEqual(readdirSync(folder).sort(), ['a.pdf', 'broken', 'new', 'new.zip', 'old']);
  assert.deepEqual(readFileSync(join(folder, 'a.pdf')), pdf);
});
