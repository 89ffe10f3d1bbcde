/** Writes each game's sounds/ under the folder named on the command line. */

import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SCORES } from './scores';
import { RATE, render } from './synth';

const games = process.argv[2];
if (!games) throw new Error('Name the games folder.');

// A fixed serial number keeps an unchanged sound's file the same.
const ENCODING = ['--quiet', '--raw', '--raw-chan=1', `--raw-rate=${RATE}`, '-q1', '--serial=1'];

function encode(samples: Float32Array, path: string) {
  const input = Buffer.alloc(samples.length * 2);
  for (const [i, sample] of samples.entries()) {
    input.writeInt16LE(Math.round(sample * 32767), i * 2);
  }
  execFileSync('oggenc', [...ENCODING, '-o', path, '-'], { input });
}

for (const [game, scores] of Object.entries(SCORES)) {
  const folder = join(games, game, 'sounds');
  mkdirSync(folder, { recursive: true });
  for (const [name, score] of Object.entries(scores)) {
    encode(render(score), join(folder, `${name}.ogg`));
  }
}
