// Plays each map of a Realm Tactics tree that should play, under random bots.
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { PROGRAM } from '../support/server.js';
import { readRows } from './table.js';

const PLAYING = ['--bots', 'random', '--games', '2', '--seed', '1', '--turn-limit', '1500'];

function playProblem(tree, path) {
  const args = ['simulate', tree, '--map', path, ...PLAYING, '--json'];
  const { status, stdout, stderr } = spawnSync(PROGRAM, args, { encoding: 'utf8' });
  if (status !== 0) return stderr.trim() || `simulate ended with ${status}`;
  const { faults, actions } = JSON.parse(stdout);
  return faults === 0 && actions > 0 ? null : `${faults} faults in ${actions} actions`;
}

export function playingCases(table) {
  const tree = join(dirname(table), 'realm-tactics');
  return readRows(table)
    .filter(({ status }) => status.startsWith('should play'))
    .map(({ path }) => ({ name: `playing ${path}`, problem: playProblem(tree, path) }));
}
