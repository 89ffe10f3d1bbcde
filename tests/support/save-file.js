// Save files as docs/save-files.md describes them, read and written without the server.
import { execFileSync } from 'node:child_process';
import { number } from './pictures.js';

const SIGNATURE = Buffer.from('\x89Toybox save\r\n\x1a\n', 'latin1');

/** BLAKE2b of 16 bytes, in hex. Node has only the long kind. */
function hash(bytes) {
  return execFileSync('b2sum', ['--length=128'], { input: bytes, encoding: 'utf8' }).slice(0, 32);
}

function frame(bytes) {
  return Buffer.concat([number(Buffer.byteLength(bytes)), Buffer.from(bytes)]);
}

/** The address under which a server would accept these bytes. */
export function addressFor(bytes) {
  const salt = '5a'.repeat(16);
  return `/pictures/${salt}${hash(Buffer.concat([Buffer.from(salt, 'hex'), bytes]))}.webp`;
}

/** `save` is an object or text, and `pictures` has bytes by address. */
export function pack({ format = 1, name, save, pictures }) {
  const addresses = Object.keys(pictures).sort();
  const head = Buffer.concat([
    SIGNATURE,
    number(format),
    frame(name),
    frame(typeof save === 'string' ? save : JSON.stringify(save)),
    number(addresses.length),
  ]);
  const parts = addresses.flatMap((address) => [
    address.replace('/pictures/', ''),
    pictures[address],
  ]);
  return Buffer.concat([head, ...[Buffer.from(hash(head), 'hex'), ...parts].map(frame)]);
}

export function unpack(file) {
  let at = SIGNATURE.length;
  const take = (size) => {
    at += size;
    return file.subarray(at - size, at);
  };
  const takeNumber = () => take(4).readUInt32BE();
  const takeFrame = () => take(takeNumber());
  const [format, name, save] = [takeNumber(), String(takeFrame()), JSON.parse(takeFrame())];
  const [count] = [takeNumber(), takeFrame()];
  const pictures = Array.from({ length: count }, () => [`/pictures/${takeFrame()}`, takeFrame()]);
  return { format, name, save, pictures: Object.fromEntries(pictures) };
}
