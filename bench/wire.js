// Just enough of a WebSocket client to outpace the server, which a full one in Node cannot.
import { once } from 'node:events';
import { get } from 'node:http';

/** A short text frame. Its mask is zero, which leaves the payload as it is. */
export function frame(text) {
  return `\x81${String.fromCharCode(0x80 | text.length)}\0\0\0\0${text}`;
}

export async function upgrade(url, cookie) {
  const headers = {
    cookie,
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
  };
  const [, socket] = await once(get(url, { headers, agent: false }), 'upgrade');
  return socket;
}

const TYPE_AT = '{"type":"'.length;

/** Calls `onFrames` after each read with the first letters of the types of the messages in it. */
export function readFrames(socket, onFrames) {
  let rest = Buffer.alloc(0);
  socket.setNoDelay(true).on('data', (data) => {
    const bytes = rest.length > 0 ? Buffer.concat([rest, data]) : data;
    let letters = '';
    let at = 0;
    for (let span = spanAt(bytes, at); span; span = spanAt(bytes, at)) {
      const isText = (bytes[at] & 0x0f) === 1;
      if (isText) letters += String.fromCharCode(bytes[span.start + TYPE_AT]);
      at = span.end;
    }
    rest = bytes.subarray(at);
    onFrames(letters);
  });
}

/** The payload of the frame at `at`, or null if it has not all come. */
function spanAt(bytes, at) {
  let size = bytes[at + 1];
  let start = at + 2;
  if (size === 126) start += 2;
  if (size === 127) start += 8;
  if (start > bytes.length) return null;
  if (size === 126) size = bytes.readUInt16BE(start - 2);
  else if (size === 127) size = bytes.readUInt32BE(start - 4);
  return start + size <= bytes.length ? { start, end: start + size } : null;
}
