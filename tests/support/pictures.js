// Pictures made for tests, and a look at the pixels of those that a server stored.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { scratchFolder } from './server.js';

export const RED = [220, 30, 30];
export const GREEN = [30, 180, 60];
export const BLUE = [30, 60, 220];
export const YELLOW = [240, 220, 40];
export const QUARTERS = [RED, GREEN, BLUE, YELLOW];

/** Four bytes, highest first. */
export function number(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  // A gzip file ends with the same checksum, and then its size.
  const checksum = gzipSync(body).subarray(-8).readUInt32LE();
  return Buffer.concat([number(data.length), body, number(checksum)]);
}

function pngOfRows(width, height, depthAndType, rows) {
  const header = [number(width), number(height), Buffer.from([...depthAndType, 0, 0, 0])];
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', Buffer.concat(header)),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

/** `colourAt(x, y)` gives red, green, blue and perhaps alpha. */
export function png(width, height, colourAt) {
  const bands = colourAt(0, 0).length;
  const stride = 1 + width * bands;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) rows.set(colourAt(x, y), y * stride + 1 + x * bands);
  }
  return pngOfRows(width, height, [8, bands === 4 ? 6 : 2], rows);
}

/** A few bytes for very many pixels. */
export function blackPng(width, height) {
  return pngOfRows(width, height, [1, 0], Buffer.alloc((1 + Math.ceil(width / 8)) * height));
}

/** A PNG whose quarters have these colours, row by row. */
export function quartered(width, height, colours = QUARTERS) {
  return png(width, height, (x, y) => colours[(x >= width / 2) + 2 * (y >= height / 2)]);
}

export function svg(content, size = 'width="60" height="40"') {
  const spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude"';
  return Buffer.from(`<svg ${spaces} ${size}>${content}</svg>`);
}

/** A page of 360 by 240 points for each of these drawings. `/F` is a font that is not embedded. */
export function pdf(...drawings) {
  const font = '/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>';
  const kids = drawings.map((_, at) => `${3 + 2 * at} 0 R`).join(' ');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Kids[${kids}]/Count ${drawings.length}>>`,
    ...drawings.flatMap((drawing, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 360 240]/Contents ${4 + 2 * at} 0 R${font}>>`,
      `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
    ]),
  ];
  let text = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(text.length).padStart(10, '0')} 00000 n \n`;
    text += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${text.length}`;
  return Buffer.from(`${text}${index}${trailer}\n%%EOF\n`);
}

/** Converts with libvips's own program, to the format of an ending such as `.jpg[Q=90]`. */
export function convert(bytes, ending, operation = 'copy', ...parameters) {
  const folder = scratchFolder();
  try {
    writeFileSync(join(folder, 'in'), bytes);
    execFileSync('vips', [operation, 'in', `out${ending}`, ...parameters], { cwd: folder });
    return readFileSync(join(folder, `out${ending.split('[')[0]}`));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Returns the `picture` of the answer. A refusal throws. */
export async function upload(person, bytes, query = '') {
  return (await person.api('POST', `/api/pictures${query}`, bytes)).picture;
}

export async function download(server, address) {
  const response = await fetch(server.url + address, { headers: { connection: 'close' } });
  assert.equal(response.status, 200, address);
  return Buffer.from(await response.arrayBuffer());
}

/** The names of the files in a server's pictures folder, and of any left in its scratch folder. */
export function storedFiles(server) {
  const folder = join(server.data, 'pictures');
  const kept = readdirSync(folder).filter((name) => name !== 'scratch');
  return [...kept, ...readdirSync(join(folder, 'scratch'))].sort();
}

/** Decodes a picture. `at` takes fractions of its width and height. */
export function pixelsOf(bytes) {
  const VIPS_HEADER_BYTES = 64;
  const file = convert(bytes, '.v');
  const [width, height, bands] = [4, 8, 12].map((at) => file.readUInt32LE(at));
  const data = file.subarray(VIPS_HEADER_BYTES, VIPS_HEADER_BYTES + width * height * bands);
  const at = (across, down) => {
    const start = (Math.floor(down * height) * width + Math.floor(across * width)) * bands;
    return [...data.subarray(start, start + bands)];
  };
  return { width, height, data, at };
}

export function assertColour(actual, expected, what) {
  const isNear = expected.every((value, band) => Math.abs(value - actual[band]) < 24);
  assert.ok(isNear, `${what}: ${actual} is not ${expected}`);
}

export function assertQuartered(pixels, what) {
  for (const [at, colour] of QUARTERS.entries()) {
    assertColour(pixels.at(at % 2 ? 0.75 : 0.25, at >= 2 ? 0.75 : 0.25), colour, what);
  }
}
