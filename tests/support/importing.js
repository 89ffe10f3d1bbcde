// Files made for importing, and the command that imports them.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { PROGRAM } from './server.js';

export function run(...args) {
  return spawnSync(PROGRAM, args, { encoding: 'utf8', maxBuffer: 1 << 26 });
}

/** The placements, and all that they hold at any depth. */
export function everyPiece(placements) {
  return placements.flatMap((placement) => [placement, ...everyPiece(placement.holds ?? [])]);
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
