// Who may use each route of src/host/routes.c. A route without a row here fails the trial.
//
// A row is `'METHOD pattern': [who, details?]`. Those named must succeed, and all others be refused.
// The pattern's marks are filled in from SUBJECTS. The details, each a value or a function of the
// stage (see cast.js) and the caller's role:
//   path, query, body   what to send
//   spends              a thing that success uses up
//   status              what those named get, if it is not 200
import { change, look, resetToken } from '../../support/admin.js';
import { token } from '../../support/library.js';
import { PASSWORD } from '../../support/person.js';
import { CARD_LIST, PACK, PICTURE, ROLES, send } from './cast.js';
import { battleMap } from './games.js';

const ANYBODY = ROLES;
const SIGNED_IN = ROLES.filter((role) => role !== 'stranger');
const REGISTERED = SIGNED_IN.filter((role) => role !== 'guest');
const AT_TABLE = ['observer', 'player', 'host'];
const HOST_OR_RECIPIENT = ['host', 'player'];
const MODERATORS = ['moderator', 'admin'];
const HOST = ['host'];
const HOST_OR_ADMIN = ['host', 'admin'];
const ADMIN = ['admin'];

/** What fills the marks of a pattern that begins so. The first that fits is taken. */
export const SUBJECTS = {
  '/api/tables/:/map': async (it) => [(await it.battle).id],
  '/api/tables/': async (it) => [(await it.table).id, (await it.table).save],
  '/api/packs/#/update': async (it) => [await it.gitPack],
  '/api/packs/#/branch': async (it) => [await it.gitPack],
  '/api/packs/': async (it) => [await it.zipPack],
  '/api/ratings/': (it) => [it.host.me.id],
  '/api/lab/': async (it) => [await it.run, 'report.json'],
  '/api/drafts/#/patch': async (it) => [(await it.gitDraft).id],
  '/api/drafts/#/push': async (it) => [(await it.gitDraft).id],
  '/api/publications/#/accept': async (it) => [(await it.submitted).id],
  '/api/publications/#/decline': async (it) => [(await it.submitted).id],
  '/api/publications/#/take-down': async (it) => [(await it.published).id],
  '/api/publications/': async (it) => [(await it.shared).id],
  '/api/drafts/': async (it) => [(await it.draft).id],
  '/api/drawers/': async (it) => [await it.drawer],
  '/api/items/': async (it) => [await it.item],
  '/api/decks/': async (it) => [await it.deck, 1],
  '/api/parcels/': async (it) => [await it.parcel],
  '/api/moderators/': (it) => [it.banned.me.id],
  '/api/admin/tables/': async (it) => [(await it.table).id],
  '/api/admin/accounts/': async (it) => [(await it.bystander).me.id],
  '/ws/': async (it) => [(await it.table).id],
  '/': () => ['anything'],
};

const named = { body: { name: 'New' } };
const ofRace = { query: 'game=race' };
const withSheet = { body: async (it) => ({ sheet: await it.sheet }) };
const withItem = async (it) => ({ items: [await it.item], to: 0 });
const withSave = async (it) => ({ table: (await it.table).id, save: (await it.table).save });
const atNotes = async (it) => `path=notes.txt&base=${(await it.draft).revisions.get('notes.txt')}`;

const judging = {
  body: async (it) => ({ version: (await it.submitted).version }),
  spends: 'submitted',
};

async function saveFile(it) {
  const { table, save } = await withSave(it);
  return (await send(it.host, 'GET', `/api/tables/${table}/saves/${save}`)).bytes;
}

async function withResetLink(it) {
  return { token: await resetToken(it.admin, await it.bystander), password: PASSWORD };
}

/** The administrator appoints another first, since the last one cannot go. */
async function withPassword(it, role) {
  if (role === 'admin') await change(it.admin, await it.bystander, { role });
  return { password: PASSWORD };
}

async function withPicture(it) {
  return { path: 'new.webp', picture: (await it.picture).image };
}

async function atTestTable(it) {
  const table = await it.host.newTable({ game: (await it.draft).game });
  await (await it.host.join(table)).act('add', { design: 'chip/red', x: 0, y: 0 });
  return { table };
}

async function packPicture(it) {
  const { table } = (await it.battle).links.host;
  return `${table.files}picture.png`;
}

export const ROUTES = {
  'GET /api/site': [ANYBODY],
  'GET /api/network': [SIGNED_IN],
  'POST /api/sign-in': [ANYBODY, { body: { name: 'player', password: PASSWORD } }],
  'POST /api/guest': [ANYBODY, { body: { nick: 'New' } }],
  'PATCH /api/me': [SIGNED_IN, { body: { sound: false } }],

  'GET /api/me/export': [SIGNED_IN],
  'POST /api/reset/check': [ANYBODY, { body: withResetLink }],
  'POST /api/reset': [ANYBODY, { body: withResetLink }],

  'GET /api/admin/accounts': [ADMIN],
  'POST /api/admin/accounts': [ADMIN, named],
  'PATCH /api/admin/accounts/#': [ADMIN, { body: { quota: 1 } }],
  'POST /api/admin/accounts/#/reset': [ADMIN],
  'POST /api/admin/accounts/#/ban': [ADMIN],
  'DELETE /api/admin/accounts/#/ban': [ADMIN],
  'DELETE /api/admin/accounts/#': [ADMIN, { spends: 'bystander' }],
  'GET /api/admin/tables': [ADMIN],
  'DELETE /api/admin/tables/:': [ADMIN, { spends: 'table' }],
  'GET /api/admin/clearing': [ADMIN],
  'POST /api/admin/clearing': [ADMIN],
  'POST /api/admin/clearing/confirm': [ADMIN, { body: (it) => look(it.admin) }],
  'POST /api/admin/clearing/continue': [ADMIN],

  'GET /api/games': [SIGNED_IN],
  'POST /api/packs/zip': [REGISTERED, { body: PACK }],
  'POST /api/packs/#/zip': [HOST_OR_ADMIN, { body: PACK }],
  'POST /api/packs/#/update': [SIGNED_IN],
  'POST /api/packs/#/branch': [SIGNED_IN, { body: { branch: '' } }],
  'POST /api/packs/git': [REGISTERED, { body: (it, role) => ({ url: it.copyFor(role) }) }],
  'DELETE /api/packs/#': [HOST_OR_ADMIN, { spends: 'zipPack' }],

  'GET /api/tables': [SIGNED_IN],
  'POST /api/tables': [SIGNED_IN, { body: { game: 'poker' } }],
  'GET /api/tables/:': [ANYBODY],
  'PATCH /api/tables/:': [HOST, { body: { passphrase: 'open sesame' } }],
  'POST /api/tables/find': [SIGNED_IN, { body: { passphrase: 'open sesame' } }],
  'DELETE /api/tables/:': [HOST, { spends: 'table' }],
  'GET /api/tables/:/saves/#': [HOST],
  'GET /api/tables/:/saves/#/pack': [HOST],
  'POST /api/tables/:/saves': [HOST, { body: saveFile }],
  'GET /api/tables/:/map': [AT_TABLE],
  'POST /api/tables/:/map': [HOST, { body: Buffer.from(battleMap(12, 4)) }],

  'GET /api/ratings': [SIGNED_IN],
  'GET /api/ratings/leaders': [SIGNED_IN, ofRace],
  'GET /api/ratings/players/#': [SIGNED_IN, ofRace],

  'GET /api/lab': [SIGNED_IN, ofRace],
  'POST /api/lab/branch': [REGISTERED, { body: { game: 'counting', branch: 'main' } }],
  'GET /api/lab/runs/#': [HOST],
  'GET /api/lab/runs/#/*': [HOST],
  'POST /api/lab/runs/#/replay': [HOST, { body: { game: 0 } }],
  'POST /api/lab/runs/#/cancel': [HOST],
  'POST /api/lab/runs': [REGISTERED, { body: { game: 'race', games: 1 } }],

  'GET /api/drafts': [SIGNED_IN],
  'POST /api/drafts': [REGISTERED, { body: { template: 'tabletop' } }],
  'GET /api/drafts/pictures': [SIGNED_IN],
  'PATCH /api/drafts/#': [HOST, named],
  'GET /api/drafts/#/files': [HOST],
  'GET /api/drafts/#/file': [HOST, { query: 'path=game.json&revision=0' }],
  'POST /api/drafts/#/file': [HOST, { query: 'path=new.txt&base=0', body: Buffer.from('New') }],
  'DELETE /api/drafts/#/file': [HOST, { query: atNotes, spends: 'draft' }],
  'POST /api/drafts/#/picture': [HOST, { body: withPicture }],
  'GET /api/drafts/#/history': [HOST],
  'POST /api/drafts/#/check': [HOST],
  'POST /api/drafts/#/tests': [HOST],
  'POST /api/drafts/#/recording': [HOST, { body: atTestTable }],
  'POST /api/drafts/#/set-up': [HOST, { body: withSave }],
  'POST /api/drafts/#/outline': [HOST, { status: 400 }],
  'POST /api/drafts/#/share': [HOST, { body: { people: ['player'] } }],
  'POST /api/drafts/#/submit': [HOST],
  'GET /api/drafts/#/zip': [HOST],
  'POST /api/drafts/#/patch': [HOST, { body: { message: 'New' } }],
  'POST /api/drafts/#/push': [HOST, { body: { message: 'New', branch: 'toybox/new' } }],
  'GET /api/drafts/#/branches': [HOST],
  'DELETE /api/drafts/#': [HOST, { spends: 'draft' }],

  'GET /api/publications/#': [HOST_OR_RECIPIENT],
  'GET /api/publications/#/file': [HOST_OR_RECIPIENT, { query: 'path=game.json' }],
  'PATCH /api/publications/#': [HOST, { body: { people: ['player'] } }],
  'DELETE /api/publications/#': [HOST_OR_RECIPIENT, { spends: 'shared' }],
  'POST /api/publications/#/accept': [MODERATORS, judging],
  'POST /api/publications/#/decline': [MODERATORS, judging],
  'POST /api/publications/#/take-down': [MODERATORS, { spends: 'published' }],

  'GET /api/drawers': [SIGNED_IN],
  'POST /api/drawers': [SIGNED_IN, named],
  'PATCH /api/drawers/#': [HOST, named],
  'DELETE /api/drawers/#': [HOST, { spends: 'drawer' }],
  'POST /api/items': [SIGNED_IN, { body: token('New') }],
  'GET /api/items/#': [HOST],
  'PATCH /api/items/#': [HOST, named],
  'GET /api/items/#/pack': [HOST],
  'POST /api/items/#/print': [HOST],
  'POST /api/items/#/print/plan': [HOST],
  'POST /api/items/#/sheets': [HOST],
  'POST /api/items/move': [HOST, { body: withItem }],
  'POST /api/items/delete': [HOST, { body: withItem, spends: 'item' }],
  'DELETE /api/items/#': [HOST, { spends: 'item' }],
  'GET /api/quota': [SIGNED_IN],

  'POST /api/sheets': [SIGNED_IN, { body: CARD_LIST }],
  'GET /api/decks': [SIGNED_IN],
  'POST /api/decks': [SIGNED_IN, withSheet],
  'POST /api/decks/preview': [SIGNED_IN, withSheet],
  'GET /api/decks/:': [HOST],
  'POST /api/decks/:/changes': [HOST, withSheet],
  'POST /api/decks/:/versions': [HOST, withSheet],
  'GET /api/decks/:/versions/#': [HOST],
  'GET /api/decks/:/versions/#/csv': [HOST],
  'DELETE /api/decks/:': [HOST, { spends: 'deck' }],

  'GET /api/parcels': [SIGNED_IN],
  'POST /api/parcels': [HOST, { body: async (it) => ({ items: [await it.item], to: 'player' }) }],
  'GET /api/parcels/#': [HOST_OR_RECIPIENT],
  'POST /api/parcels/#/accept': [['player'], { spends: 'parcel' }],
  'POST /api/parcels/#/decline': [['player'], { spends: 'parcel' }],
  'DELETE /api/parcels/#': [HOST, { spends: 'parcel' }],
  'GET /api/public': [SIGNED_IN],
  'POST /api/public/delete': [
    MODERATORS,
    { body: async (it) => ({ items: [await it.publicItem] }), spends: 'publicItem' },
  ],
  'GET /api/moderators': [MODERATORS],
  'POST /api/moderators': [ADMIN, { body: { name: 'banned' } }],
  'DELETE /api/moderators/#': [ADMIN],

  'GET /api/pictures': [SIGNED_IN],
  'POST /api/pictures': [SIGNED_IN, { body: PICTURE }],
  'POST /api/pictures/fetch': [SIGNED_IN, { body: (it) => ({ url: it.pictureUrl }) }],
  'POST /api/imports': [SIGNED_IN, { body: PICTURE }],
  'GET /api/imports/:': [SIGNED_IN, { status: 404 }],
  'GET /pictures/*': [ANYBODY, { path: async (it) => (await it.picture).image }],
  'GET /packs/*': [SIGNED_IN, { path: packPicture }],

  // Who gets in to a socket is in messages.js.
  'GET /ws/lobby': [ANYBODY, { status: 400 }],
  'GET /ws/tables/:': [ANYBODY, { status: 400 }],
  'GET /healthz': [ANYBODY],
  'GET /metrics': [ANYBODY],
  'GET /': [ANYBODY],
  'GET /t/*': [ANYBODY],
  'GET /admin': [ANYBODY],
  'GET /admin/*': [ANYBODY],
  'GET /reset': [ANYBODY],
  'GET /ratings': [ANYBODY],
  'GET /ratings/*': [ANYBODY],
  'GET /lab/*': [ANYBODY],
  'GET /workshop': [ANYBODY],
  'GET /workshop/*': [ANYBODY],
  'GET /toymaker': [ANYBODY],
  'GET /toymaker/*': [ANYBODY],
  'GET /*': [ANYBODY, { path: '/standard/drawers.json' }],

  // These change the cast, so they stay last.
  'POST /api/password': [REGISTERED, { body: { old: PASSWORD, new: PASSWORD } }],
  'POST /api/register': [
    ANYBODY,
    { body: (_, role) => ({ name: `new-${role}`, password: PASSWORD }) },
  ],
  'POST /api/me/delete': [SIGNED_IN, { body: withPassword }],
  'POST /api/sign-out': [ANYBODY],
};
