// Who may send each message of src/host/messages.c, and each verb of src/host/tables/actions.c
// that every engine has. One without a row here fails the trial.
//
// A row is `type: [who, details?]`, at a table of its own. The details:
//   fields   a value, or a function of the table (see `seat` in cast.js) and the sender's role
//   game     if it is not poker
//   code     the error that those named get, if the table is in no state to do what they ask
//   refusal  the error that others at the table get, if it is not `forbidden`
import { ROLES } from './cast.js';

const AT_TABLE = ['observer', 'player', 'host'];
const PLAYERS = ['player', 'host'];
const HOST = ['host'];

const withDie = ({ links }) => ({ items: [links.host.die.key] });
const withOwnPiece = ({ links: { host } }, role) => ({
  items: [(role === 'host' ? host.deck : host.die).key],
});
const withSave = ({ save }) => ({ save });

async function withSecondSeat({ links: { host } }) {
  if (host.me.seats.length === 1) await host.tell('add-seat');
  await host.catchUp();
  return { seat: host.me.seats[1] };
}

export const MESSAGES = {
  hello: [AT_TABLE, { fields: { protocol: 1 }, code: 'invalid' }],
  ping: [ROLES],
  act: [PLAYERS, { fields: (table) => ({ verb: 'roll', ...withDie(table) }) }],
  point: [AT_TABLE, { fields: { x: 1, y: 1 } }],
  grab: [PLAYERS, { fields: withOwnPiece }],
  release: [AT_TABLE],
  signal: [AT_TABLE, { fields: { kind: 'ping', x: 1, y: 1 } }],
  chat: [AT_TABLE, { fields: { text: 'Hello' } }],
  history: [AT_TABLE],
  view: [AT_TABLE],
  log: [AT_TABLE],
  replay: [AT_TABLE, { fields: { seq: 1 } }],
  console: [HOST, { fields: { open: true }, game: 'tally' }],
  sit: [PLAYERS, { fields: { seat: null } }],
  'add-seat': [HOST],
  'drop-seat': [HOST, { fields: withSecondSeat }],
  'take-seat': [AT_TABLE, { game: 'race' }],
  'stand-up': [PLAYERS, { game: 'race' }],
  'add-bot': [HOST, { game: 'race' }],
  'remove-bot': [HOST, { fields: { id: -1 }, game: 'race', code: 'not_found' }],
  unrate: [PLAYERS, { game: 'race', code: 'illegal' }],
  save: [PLAYERS, { fields: { name: 'New' } }],
  saves: [AT_TABLE],
  'delete-save': [HOST, { fields: withSave }],
  member: [HOST, { fields: ({ links }) => ({ id: links.player.me.id, change: 'kick' }) }],
  'renew-invitations': [HOST],
  leave: [['observer', 'player'], { refusal: 'illegal' }],
  'voice-join': [AT_TABLE],
  'voice-leave': [AT_TABLE],
  'voice-signal': [AT_TABLE, { fields: { to: 1, kind: 'redial', call: 0 }, code: 'illegal' }],
};

export const VERBS = {
  undo: [PLAYERS, { code: 'illegal' }],
  redo: [PLAYERS, { code: 'illegal' }],
  rewind: [HOST, { code: 'illegal' }],
  load: [HOST, { fields: withSave }],
  continue: [HOST, { fields: { seq: 1 }, code: 'conflict' }],
  debug: [HOST, { game: 'tally' }],
  upgrade: [HOST, { code: 'conflict' }],
};
