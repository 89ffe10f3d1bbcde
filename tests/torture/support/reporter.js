// A line for each trial, what it measured beneath it, and the count of them all.
import { inspect } from 'node:util';

export default async function* report(events) {
  let passed = 0;
  let failed = 0;
  for await (const { type, data } of events) {
    if (type === 'test:pass' && !data.skip) {
      passed++;
      yield `ok    ${data.name} (${Math.round(data.details.duration_ms / 1000)} s)\n`;
    } else if (type === 'test:fail') {
      failed++;
      yield `FAIL  ${data.name}\n${inspect(data.details.error.cause ?? data.details.error)}\n`;
    } else if (type === 'test:diagnostic' && data.file) {
      yield `      ${data.message}\n`;
    } else if (type === 'test:stderr') {
      process.stderr.write(data.message);
    }
  }
  yield `${passed} passed, ${failed} failed\n`;
}
