// Files made for importing, and the command that imports them.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { PROGRAM } from './server.js';

export function run(...args) {
  return spawnSync(PROGRAM, args, { encoding: 'utf8', maxBuffer: 1 << 26 });
}

/** The placements, and all that they hold at any depth. */
export function everyPiece(placements) {
  return placements.flatMap((placement) => [placement, ...everyPiece(placement.holds ?? [])]);
}

/** Little-endian fields, each given as `[bytes, value]`. */
function fields(...list) {
  return Buffer.concat(
    list.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** An entry is `[path, content, {size, mode}?]`, where `size` is what the archive claims. */
export function zip(entries) {
  const UNIX = 0x031e;
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const [path, content, { size, mode = 0o100644 } = {}] of entries) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data);
    const checksum = gzipSync(data).subarray(-8).readUInt32LE();
    const sizes = fields([4, checksum], [4, packed.length], [4, size ?? data.length]);
    const facts = [fields([2, 20], [2, 0], [2, 8], [4, 0]), sizes, fields([4, name.length])];
    const body = Buffer.concat([Buffer.from('PK\x03\x04'), ...facts, name, packed]);
    const place = fields([6, 0], [2, 0], [2, mode], [4, offset]);
    directory.push(Buffer.from('PK\x01\x02'), fields([2, UNIX]), ...facts, place, name);
    bodies.push(body);
    offset += body.length;
  }
  const listed = Buffer.concat(directory);
  const counts = fields([4, 0], [2, entries.length], [2, entries.length]);
  const end = fields([4, listed.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, listed, Buffer.from('PK\x05\x06'), counts, end]);
}

/** An object of a Tabletop Simulator save, upright and face up unless `transform` says otherwise. */
export function thing(Name, rest = {}, transform = {}) {
  return { Name, Transform: { rotY: 180, scaleX: 1, scaleZ: 1, ...transform }, ...rest };
}

export function saveOf(ObjectStates, rest = {}) {
  return Buffer.from(JSON.stringify({ SaveName: 'Café night', ObjectStates, ...rest }));
}

/** Serves bytes or handlers by path on a loopback port, while `use` runs. It lists what is `asked`. */
export async function withSite(pages, use) {
  const asked = [];
  const site = createServer((request, response) => {
    asked.push(request.url);
    const page = pages[request.url];
    if (typeof page === 'function') page(response);
    else response.writeHead(page ? 200 : 404).end(page);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    await use({ url: `http://127.0.0.1:${site.address().port}`, asked });
  } finally {
    site.closeAllConnections();
    site.close();
  }
}
