import assert from 'node:assert/strict';
import { type TestContext, test } from 'node:test';
import { Socket } from '../../web/src/net/socket';

/** How often a socket pings a prompt server in half a minute. */
function countPings({ mock }: TestContext, { urgent = false, hidden = false }): number {
  let now = 0;
  let tick = () => {};
  const unanswered: string[] = [];
  const wire = {
    send: (text: string) => unanswered.push(text),
    close() {},
    onmessage(_: object) {},
  };
  Object.assign(globalThis, {
    window: new EventTarget(),
    document: Object.assign(new EventTarget(), { hidden }),
    location: { origin: 'http://toybox' },
    WebSocket: new Proxy(class {}, { construct: () => wire }),
  });
  mock.method(Date, 'now', () => now);
  mock.method(globalThis, 'setInterval', (callback: () => void) => {
    tick = callback;
  });

  const socket = new Socket({ path: '/', receive() {} });
  socket.urgent = urgent;
  wire.onmessage({ data: '{"type":"welcome"}' });
  let pings = 0;
  for (; now <= 30_000; now += 100) {
    tick();
    if (!unanswered.pop()) continue;
    pings++;
    wire.onmessage({ data: '{"type":"pong"}' });
  }
  return pings;
}

test('the table in front pings often', (context) => {
  assert.equal(countPings(context, { urgent: true }), 25);
});

test('the lobby and the tables behind ping seldom', (context) => {
  assert.equal(countPings(context, {}), 3);
});

test('a hidden page pings seldom', (context) => {
  assert.equal(countPings(context, { urgent: true, hidden: true }), 3);
});
