// Zip files made for tests.
import { gzipSync } from 'node:zlib';

const GZIP_HEADER_BYTES = 10;
const DEFLATED = 8;
const MADE_ON_UNIX = 0x0314;

/** Little-endian fields, each `[bytes, value]`. */
function fields(...list) {
  return Buffer.concat(
    list.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

const short = (value) => [2, value];
const long = (value) => [4, value];

/**
 * `files` is from paths to contents, or a list of such pairs. `declaredSize` may give a path a size
 * that is a lie, and `modes` a Unix mode.
 */
export function zip(files, declaredSize = {}, modes = {}) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Array.isArray(files) ? files : Object.entries(files)) {
    const name = Buffer.from(path);
    // A gzip file is the deflated bytes, and then their checksum and size.
    const gzipped = gzipSync(content, { level: 1 });
    const packed = gzipped.subarray(GZIP_HEADER_BYTES, -8);
    const checksum = gzipped.readUInt32LE(gzipped.length - 8);
    const sizes = [checksum, packed.length, declaredSize[path] ?? Buffer.byteLength(content)];
    const facts = [...[20, 0, DEFLATED, 0, 33].map(short), ...sizes.map(long), short(name.length)];
    const body = Buffer.concat([fields(long(0x04034b50), ...facts, short(0)), name, packed]);
    const place = [long(0), long(0), short(0), short(modes[path] ?? 0), long(offset)];
    directory.push(
      Buffer.concat([fields(long(0x02014b50), short(MADE_ON_UNIX), ...facts, ...place), name]),
    );
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const counts = [0, 0, directory.length, directory.length].map(short);
  const end = fields(long(0x06054b50), ...counts, long(listing.length), long(offset), short(0));
  return Buffer.concat([...bodies, listing, end]);
}
