// Runs a command with TEST_POSTGRES naming a throwaway PostgreSQL, so that its tests use that:
//   node tests/support/with-postgres.js node --test tests/protocol/chat.test.js
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres.js';

const [command, ...args] = process.argv.slice(2);
// Nothing crashes this one, and dropping a database would wait for a checkpoint's syncs.
const postgres = await startPostgres({ fsync: 'off' });
try {
  const env = { ...process.env, TEST_POSTGRES: postgres.url };
  const child = spawn(command, args, { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [status] = await once(child, 'close');
  process.exitCode = status ?? 1;
} finally {
  await postgres.dispose();
}
