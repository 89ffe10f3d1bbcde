// Just enough of a WebSocket client to outpace the server, which a full one in Node cannot.
import { once } from 'node:events';
import { connect } from 'node:net';

const TYPE_AT = '{"type":"'.length;
const TEXT = 1;
const PING = 9;
const PONG = '\x8a\x80\0\0\0\0';
const NOTHING = Buffer.alloc(0);

/** Every socket reads into this, since a buffer for each read would be most of the load's cost. */
const incoming = Buffer.alloc(1 << 16);

/** A short text frame. Its mask is zero, which leaves the payload as it is. */
export function frame(text) {
  return `\x81${String.fromCharCode(0x80 | text.length)}\0\0\0\0${text}`;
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

export class Wire {
  /** Called after each read with the first letter of the type of each message in it. */
  onMessages = () => {};
  #rest = NOTHING;
  #upgraded = null;

  constructor(port) {
    const onread = { buffer: incoming, callback: (size) => this.#read(incoming.subarray(0, size)) };
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread });
    this.connected = once(this.socket, 'connect');
  }

  write(text) {
    this.socket.write(text, 'latin1');
  }

  upgrade(path, cookie) {
    this.write(
      `GET ${path} HTTP/1.1\r\nHost: bench\r\nCookie: ${cookie}\r\nConnection: Upgrade\r\n` +
        'Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n' +
        'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n',
    );
    return new Promise((resolve) => {
      this.#upgraded = resolve;
    });
  }

  /** Settles at the first message whose type begins with `letter`. */
  until(letter) {
    return new Promise((resolve) => {
      this.onMessages = (letters) => letters.includes(letter) && resolve();
    });
  }

  #read(data) {
    if (this.#upgraded) {
      this.#upgraded();
      this.#upgraded = null;
      return;
    }
    const bytes = this.#rest.length > 0 ? Buffer.concat([this.#rest, data]) : data;
    let letters = '';
    let at = 0;
    for (let span = spanAt(bytes, at); span; span = spanAt(bytes, at)) {
      const opcode = bytes[at] & 0x0f;
      if (opcode === PING) this.write(PONG);
      if (opcode === TEXT) letters += String.fromCharCode(bytes[span.start + TYPE_AT]);
      at = span.end;
    }
    this.#rest = at < bytes.length ? Buffer.from(bytes.subarray(at)) : NOTHING;
    this.onMessages(letters);
  }
}
