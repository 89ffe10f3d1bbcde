// Colyseus and boardgame.io as subjects, each spoken to as its own client would.
import { fileURLToPath } from 'node:url';
import { LoadedTable, MOVED, makeMany, PLAYERS, REFUSED } from './load.js';
import { startPeer } from './subjects.js';
import { BINARY, frame, Wire } from './wire.js';

const READY = 'r';
const OTHER = '-';

async function start(script, { tableCount, pieces }, { join, writeMove }) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const peer = await startPeer(process.execPath, [path, pieces]);
  const keys = Array.from({ length: pieces }, (_, at) => `p${at}`);
  await makeMany(tableCount, async (number) => {
    const table = { port: peer.port, pieces, id: String(number) };
    const wires = [];
    while (wires.length < PLAYERS) wires.push(await join(table, wires.length));
    peer.tables.push(new LoadedTable(wires, keys, (...move) => writeMove(table.id, ...move)));
  });
  return peer;
}

// From Colyseus's Protocol.
const [JOIN_ROOM, ERROR, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 11, 13, 14, 15];
const COLYSEUS_KINDS = { [ERROR]: REFUSED, [ROOM_STATE]: READY, [ROOM_STATE_PATCH]: MOVED };

function colyseusKind(bytes, at, wire) {
  if (bytes[at] === JOIN_ROOM) wire.write(frame(String.fromCharCode(JOIN_ROOM), BINARY));
  return COLYSEUS_KINDS[bytes[at]] ?? OTHER;
}

async function joinColyseus(table, player) {
  const route = player === 0 ? 'create/table' : `joinById/${table.id}`;
  const response = await fetch(`http://127.0.0.1:${table.port}/matchmake/${route}`, {
    method: 'POST',
    body: JSON.stringify({ pieces: table.pieces }),
  });
  const { room, sessionId } = await response.json();
  table.id = room.roomId;
  const wire = new Wire(table.port, colyseusKind);
  await wire.upgrade(`/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  await wire.until(READY);
  return wire;
}

// In MessagePack.
const packedText = (text) => String.fromCharCode(0xa0 | text.length) + text;
const packedNumber = (number) => String.fromCharCode(0xcd, number >> 8, number & 0xff);
const COLYSEUS_MOVE = `${String.fromCharCode(ROOM_DATA)}${packedText('move')}\x83${packedText('key')}`;

function writeColyseusMove(_table, _n, key, x, y) {
  const place = `\xa1x${packedNumber(x)}\xa1y${packedNumber(y)}`;
  return frame(COLYSEUS_MOVE + packedText(key) + place, BINARY);
}

export function colyseus(shape) {
  return start('peer-colyseus.js', shape, { join: joinColyseus, writeMove: writeColyseusMove });
}

// From Socket.IO's protocol.
const [PING, PONG, CONNECT, EVENT] = ['2', '3', '40/table,', '42/table,'];
const SOCKET_IO_KINDS = [
  [`${EVENT}["update"`, MOVED],
  [`${EVENT}["sync"`, READY],
  [CONNECT, READY],
];

function socketIoKind(bytes, at, wire) {
  const opening = bytes.latin1Slice(at, Math.min(at + 20, bytes.length));
  if (opening[0] === PING) wire.write(frame(PONG));
  return SOCKET_IO_KINDS.find(([prefix]) => opening.startsWith(prefix))?.[1] ?? OTHER;
}

async function joinBoardgameIo(table, player) {
  const wire = new Wire(table.port, socketIoKind);
  await wire.upgrade('/socket.io/?EIO=4&transport=websocket');
  wire.write(frame(CONNECT));
  await wire.until(READY);
  wire.write(frame(EVENT + JSON.stringify(['sync', table.id, String(player), null, PLAYERS])));
  await wire.until(READY);
  return wire;
}

function writeBoardgameIoMove(table, n, key, x, y) {
  const payload = { type: 'move', args: [key, x, y], playerID: '0' };
  const message = ['update', { type: 'MAKE_MOVE', payload }, n - 1, table, '0'];
  return frame(EVENT + JSON.stringify(message));
}

export function boardgameIo(shape) {
  const dialect = { join: joinBoardgameIo, writeMove: writeBoardgameIoMove };
  return start('peer-boardgameio.js', shape, dialect);
}
