// What a command costs in a small story and a large one, and what a thousand undo steps hold.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../tests/support/server.js';
import { play, writePack } from '../tests/support/story.js';
import { cpuSecondsWithChildren, median } from './measure.js';

const COMMANDS = 1000;
const ENTITIES_A_ROOM = 10;

/** A ring of furnished rooms, and ten creatures that act on every tick wherever they are. */
const source = (rooms) => `
story { title = "The Ring" }
for n = 1, ${rooms} do
  local function part(kind, name, definition)
    definition.name, definition.description = name, "It is much like any other " .. name .. "."
    return kind(name:gsub(" ", "_") .. n)(definition)
  end
  room("room" .. n) {
    name = "Chamber " .. n,
    description = "A long stone chamber with a vaulted roof, cold underfoot and smelling of old "
      .. "smoke. A faded [tapestry] covers one wall, and passages lead east and west.",
    east = "room" .. n % ${rooms} + 1,
    west = "room" .. (n - 2) % ${rooms} + 1,
    part(thing, "tapestry", { scenery = true }),
    part(supporter, "oak table", { fixed = true, part(thing, "tin cup", {}), part(thing, "candle", {}) }),
    part(container, "chest", { openable = true, open = false, part(thing, "red gem", {}) }),
    part(thing, "brass key", {}),
    part(thing, "broom", {}),
    part(thing, "rat", {
      animate = true,
      active = n <= 10,
      saved = { hunger = 0 },
      tick = function(self) self.hunger = self.hunger + 1 end,
    }),
  }
end`;

const ROUND = [
  'east',
  'examine tapestry',
  'take the brass key',
  'open chest',
  'take gem',
  'put gem and key on table',
  'close chest',
  'east',
  'take cup',
  'drop it',
];
const commands = Array.from({ length: COMMANDS }, (_, at) => ROUND[at % ROUND.length]);

function inProcess(pack, lines) {
  const input = lines.join('\n');
  return JSON.parse(execFileSync(join(ROOT, 'build/bench_story'), [pack], { input }));
}

function cpuSecondsToPlay(pack, lines) {
  const before = cpuSecondsWithChildren(process.pid);
  const replies = play(pack, lines);
  assert.ok(replies.every((reply) => reply.understood));
  return cpuSecondsWithChildren(process.pid) - before;
}

export function story({ quick }) {
  console.error('Playing stories of 500 and 5,000 entities');
  const folder = mkdtempSync(join(tmpdir(), 'toybox-bench-'));
  const packOf = (entities) =>
    writePack(join(folder, String(entities)), { 'story.lua': source(entities / ENTITIES_A_ROOM) });
  const [small, large] = [packOf(500), packOf(5000)];
  const fresh = commands.slice(0, 240);
  const rounds = Array.from({ length: quick ? 1 : 5 }, () => {
    const run = inProcess(large, commands);
    assert.equal(run.steps, COMMANDS);
    return {
      story_microseconds_per_command: run.command,
      story_longest_command_microseconds: run.longest,
      story_play_microseconds_per_command:
        (1e6 * (cpuSecondsToPlay(large, commands) - cpuSecondsToPlay(large, ['look']))) / COMMANDS,
      story_5000_over_500_entities:
        inProcess(large, fresh).command / inProcess(small, fresh).command,
      story_microseconds_per_undo: run.undo,
      story_1000_steps_change_megabytes: run.change_bytes / 1e6,
      story_1000_steps_log_megabytes: (run.change_bytes + run.event_bytes) / 1e6,
      story_load_milliseconds: run.load / 1000,
    };
  });
  rmSync(folder, { recursive: true });
  const middle = (name) => [name, median(rounds.map((round) => round[name]))];
  return Object.fromEntries(Object.keys(rounds[0]).map(middle));
}
