import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { canMakeNetwork, runOnHomeNetwork } from '../support/home-network.js';
import { ROOT } from '../support/server.js';

const skip = !canMakeNetwork() && 'this user cannot make a network namespace';

test('friends join a server on a home network', { skip }, () => {
  const playwright = join(ROOT, 'node_modules/.bin/playwright');
  const { status, stdout, stderr } = runOnHomeNetwork(
    [playwright, 'test', '--config', ROOT, '--workers=1', 'invitation-code'],
    { ON_HOME_NETWORK: '1', TEST_RESULTS: join(ROOT, 'test-results/home-network') },
  );
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /✓.*a phone joins by the code/);
});
