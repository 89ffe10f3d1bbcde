// Just enough of a WebSocket client to outpace the servers, which a full one in Node cannot.
import { once } from 'node:events';
import { connect } from 'node:net';

export const TEXT = 1;
export const BINARY = 2;
const PING = 9;
const FINAL = 0x80;
const MASKED = 0x80;
const SIZE_IN_2_BYTES = 126;
const SIZE_IN_8_BYTES = 127;
const PONG = '\x8a\x80\0\0\0\0';
const END_OF_HEADERS = '\r\n\r\n';
const NOTHING = Buffer.alloc(0);

/** Every socket reads into this, since a buffer for each read would be most of the load's cost. */
const incoming = Buffer.alloc(1 << 16);

/** A frame of under 64 KB, a byte a character. Its mask is zero, which leaves the payload as it is. */
export function frame(payload, opcode = TEXT) {
  const { length } = payload;
  const size =
    length < SIZE_IN_2_BYTES
      ? String.fromCharCode(MASKED | length)
      : String.fromCharCode(MASKED | SIZE_IN_2_BYTES, length >> 8, length & 0xff);
  return `${String.fromCharCode(FINAL | opcode)}${size}\0\0\0\0${payload}`;
}

/** The payload of the frame at `at`, or null if it has not all come. */
function spanAt(bytes, at) {
  let size = bytes[at + 1];
  let start = at + 2;
  if (size === SIZE_IN_2_BYTES) start += 2;
  if (size === SIZE_IN_8_BYTES) start += 8;
  if (start > bytes.length) return null;
  if (size === SIZE_IN_2_BYTES) size = bytes.readUInt16BE(start - 2);
  else if (size === SIZE_IN_8_BYTES) size = bytes.readUInt32BE(start - 4);
  return start + size <= bytes.length ? { start, end: start + size } : null;
}

export class Wire {
  /** Called after each read with the kind of each message in it, a letter each. */
  onMessages = () => {};
  #kindOf;
  #rest = NOTHING;
  #upgrading = false;

  /** `kindOf(bytes, start, wire)` gives the letter for the message that begins at `start`. */
  constructor(port, kindOf) {
    const onread = { buffer: incoming, callback: (size) => this.#read(incoming.subarray(0, size)) };
    this.#kindOf = kindOf;
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread });
    this.connected = once(this.socket, 'connect');
  }

  write(text) {
    this.socket.write(text, 'latin1');
  }

  /** Settles when the server has agreed. */
  upgrade(path, cookie = '') {
    this.#upgrading = true;
    this.write(
      `GET ${path} HTTP/1.1\r\nHost: bench\r\nCookie: ${cookie}\r\nConnection: Upgrade\r\n` +
        'Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n' +
        'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n',
    );
    return this.until('');
  }

  /** Settles at the first message of this kind. */
  until(kind) {
    return new Promise((resolve, reject) => {
      const closed = () => reject(new Error('The server hung up'));
      this.socket.once('close', closed);
      this.onMessages = (kinds) => {
        if (!kinds.includes(kind)) return;
        this.socket.off('close', closed);
        resolve();
      };
    });
  }

  #read(data) {
    const bytes = this.#rest.length > 0 ? Buffer.concat([this.#rest, data]) : data;
    let kinds = '';
    let at = this.#upgrading ? bytes.indexOf(END_OF_HEADERS) + END_OF_HEADERS.length : 0;
    this.#upgrading = false;
    for (let span = spanAt(bytes, at); span; span = spanAt(bytes, at)) {
      const opcode = bytes[at] & 0x0f;
      if (opcode === PING) this.write(PONG);
      if (opcode === TEXT || opcode === BINARY) kinds += this.#kindOf(bytes, span.start, this);
      at = span.end;
    }
    this.#rest = at < bytes.length ? Buffer.from(bytes.subarray(at)) : NOTHING;
    this.onMessages(kinds);
  }
}
