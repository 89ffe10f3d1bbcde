// What an administrator does, by way of the routes.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from './scenario.js';
import { scratchFolder } from './server.js';

const CLEARING = '/api/admin/clearing';
const DAY_MS = 86_400_000;

export function pathOf(person, rest = '') {
  return `/api/admin/accounts/${person.me.id}${rest}`;
}

export function change(admin, person, changes) {
  return admin.api('PATCH', pathOf(person), changes);
}

export async function resetToken(admin, person) {
  return (await admin.api('POST', pathOf(person, '/reset'))).link.split('#')[1];
}

export async function finish(admin) {
  for (;;) {
    const { clearing } = await admin.api('POST', `${CLEARING}/continue`);
    if (!['looking', 'removing'].includes(clearing.state)) return clearing;
  }
}

export async function look(admin, days) {
  await admin.api('POST', CLEARING, { days });
  return finish(admin);
}

/** Removes what a look has found, and returns the amounts. */
export async function clearOut(admin, looked) {
  const { began } = looked ?? (await look(admin));
  await admin.api('POST', `${CLEARING}/confirm`, { began });
  return (await finish(admin)).removed;
}

/** Makes all that has happened so far that much older. */
export function letDaysPass(server, days) {
  const earlier = (...columns) =>
    columns.map((at) => `${at} = CASE WHEN ${at} > 0 THEN ${at} - ${days * DAY_MS} ELSE 0 END`);
  const waiting = server.postgres ? '' : 'PRAGMA busy_timeout = 20000;';
  sql(
    server,
    `${waiting} UPDATE accounts SET ${earlier('created', 'seen')};
     UPDATE tables SET ${earlier('created', 'visited')};
     UPDATE pictures SET ${earlier('brought', 'added')};
     UPDATE password_resets SET ${earlier('expires')}`,
  );
}

export function count(server, rows) {
  return Number(sql(server, `SELECT count(*) FROM ${rows}`));
}

/** A zip's files by path. CMake's reader checks each one's size and checksum. */
export function unzip(bytes) {
  const folder = scratchFolder();
  try {
    writeFileSync(join(folder, '.zip'), bytes);
    const tar = (how) => execFileSync('cmake', ['-E', 'tar', how, '.zip'], { cwd: folder });
    tar('xf');
    const paths = String(tar('tf')).trim().split('\n');
    return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function exportOf(person) {
  const response = await fetch(`${person.server.url}/api/me/export`, {
    headers: { cookie: person.cookie, connection: 'close' },
  });
  if (!response.ok) throw new Error(await response.text());
  return unzip(Buffer.from(await response.arrayBuffer()));
}
