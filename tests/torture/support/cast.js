// One person in each role, and things of the host's for them to reach for.
import { makeDeck, readSheet } from '../../support/card-lists.js';
import { playtest } from '../../support/lab.js';
import { keep, newFolder } from '../../support/library.js';
import { counting, settled } from '../../support/packs.js';
import { guest, Person, registered } from '../../support/person.js';
import { quartered, upload } from '../../support/pictures.js';
import { Draft } from '../../support/workshop.js';
import { zip } from '../../support/zip.js';
import { ENGINES } from './games.js';

/** The stranger has no session. The guest, moderator and administrator are not at the table. */
export const ROLES = [
  'stranger',
  'guest',
  'banned',
  'observer',
  'player',
  'host',
  'moderator',
  'admin',
];

export const PICTURE = quartered(32, 32);
export const CARD_LIST = Buffer.from('name,text\nAxe,Chops.\n');
export const PACK = zip(counting(1));

export async function gatherCast(server) {
  const cast = { admin: await registered(server, 'admin'), stranger: new Person(server) };
  cast.guest = await guest(server, 'guest');
  for (const role of ROLES) cast[role] ??= await registered(server, role);
  await cast.admin.api('POST', '/api/moderators', { name: 'moderator' });
  return cast;
}

/** A table by invitation with a save, and the sockets of those who are at it. */
export async function seat(cast, settings) {
  const id = await cast.host.newTable({ access: 'invite', ...settings });
  const host = await cast.host.join(id);
  const { play, watch } = host.table.invitations;
  const player = await cast.player.join(id, { invitation: play });
  const observer = await cast.observer.join(id, { invitation: watch });
  await cast.banned.join(id, { invitation: watch });
  await host.tell('member', { id: cast.banned.me.id, change: 'ban' });
  await host.tell('save', { name: 'Kept' });
  const save = (await host.fetch('saves')).saves[0].id;
  return { id, save, links: { host, player, observer } };
}

/** Returns the status and the bytes, and leaves the person's cookie as it was. */
export async function send(person, method, path, body) {
  const response = await fetch(person.server.url + path, {
    method,
    body: body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    headers: { 'content-type': 'application/json', connection: 'close', cookie: person.cookie },
  });
  return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
}

async function post(person, path, body) {
  return person.api('POST', path, body);
}

async function addPack({ host }, path, body) {
  const { game } = await post(host, path, body);
  return (await settled(host, game.id)).pack.id;
}

async function offer(it, address) {
  return (await post(it.host, '/api/parcels', { items: [await it.item], ...address })).parcel;
}

function card(image) {
  const shape = { name: 'Mine', kind: 'card', w: 63, h: 88 };
  return { ...shape, image, placement: { look: { ...shape, faces: [{ image }, { image }] } } };
}

async function publish(it, route, body) {
  const draft = await Draft.start(it.host, { template: 'tabletop' });
  await draft.post(route, body);
  return Object.values(await draft.published())[0];
}

/** How to make each thing. All but the first are the host's. */
const MAKERS = {
  bystander: (it) => registered(it.host.server, 'bystander'),
  table: (it) => seat(it),
  battle: (it) => seat(it, { ...ENGINES.tactics.table, options: { sides: 'friends' } }),
  picture: (it) => upload(it.host, PICTURE),
  drawer: (it) => newFolder(it.host, 'Mine'),
  item: async (it) => keep(it.host, card((await it.picture).image)),
  sheet: async (it) => (await readSheet(it.host, CARD_LIST)).sheet,
  deck: async (it) => (await makeDeck(it.host, CARD_LIST)).code,
  parcel: (it) => offer(it, { to: 'player' }),
  publicItem: async (it) => {
    await post(it.admin, `/api/parcels/${await offer(it, { public: true })}/accept`);
    const { items, drawers } = await it.admin.api('GET', '/api/public');
    return [...items, ...drawers.flatMap((drawer) => drawer.items)][0].id;
  },
  zipPack: (it) => addPack(it, '/api/packs/zip', PACK),
  gitPack: (it) => addPack(it, '/api/packs/git', { url: it.repository.url }),
  run: async (it) => (await playtest(it.host, { game: 'race', games: 2 })).path.split('/').at(-1),
  draft: async (it) => {
    const draft = await Draft.start(it.host, { template: 'tabletop' });
    await draft.write('notes.txt', 'Mine');
    return draft;
  },
  gitDraft: async (it) => {
    await it.gitPack;
    const draft = await Draft.start(it.host, { game: 'counting' });
    await draft.write('notes.txt', 'Mine');
    return draft;
  },
  shared: (it) => publish(it, 'share', { people: ['player'] }),
  submitted: (it) => publish(it, 'submit'),
  published: async (it) => {
    const { id, version, draft } = await publish(it, 'submit');
    await post(it.admin, `/api/publications/${id}/accept`, { version });
    return (await new Draft(it.host, draft).published()).public;
  },
};

/** Has the cast, and each thing as a promise that is made when first wanted. */
export class Stage {
  #made = new Map();

  constructor(cast, repository) {
    Object.assign(this, cast, { repository });
    for (const [name, make] of Object.entries(MAKERS)) {
      const get = () => this.#made.get(name) ?? this.#made.set(name, make(this)).get(name);
      Object.defineProperty(this, name, { get });
    }
  }

  /** The next one to be wanted is made afresh. */
  forget(name) {
    this.#made.delete(name);
  }
}
