import { test } from 'node:test';
import { playAtRandom } from '../support/adventure.js';

test('100,000 random commands, all through the adventure, cause no fault or dead end', () =>
  playAtRandom({ stops: 20, commands: 5000 }));
