// What uploads become.
import assert from 'node:assert/strict';
import { guest } from '../support/person.js';
import {
  assertColour,
  assertQuartered,
  BLUE,
  blackPng,
  convert,
  download,
  GREEN,
  number,
  pdf,
  pixelsOf,
  png,
  QUARTERS,
  quartered,
  RED,
  storedFiles,
  svg,
  upload,
  YELLOW,
} from '../support/pictures.js';
import { scenario } from '../support/scenario.js';

async function shown(server, address) {
  return pixelsOf(await download(server, address));
}

function drawnQuarters(draw) {
  return QUARTERS.map((colour, at) => draw(colour, at % 2, at >> 1)).join(' ');
}

scenario(
  'each format is recognised by its content, and comes back as it looked',
  async (server) => {
    const ann = await guest(server, 'Ann');
    const plain = quartered(120, 80);
    const svgQuarters = drawnQuarters(
      (colour, x, y) =>
        `<rect x="${x * 30}" y="${y * 20}" width="30" height="20" fill="rgb(${colour})"/>`,
    );
    const pdfQuarters = drawnQuarters(
      (colour, x, y) =>
        `${colour.map((value) => value / 255).join(' ')} rg ${x * 180} ${120 - y * 120} 180 120 re f`,
    );
    const embedding = (type, bytes) =>
      svg(`<image width="60" height="40" href="data:${type};base64,${bytes.toString('base64')}"/>`);
    const files = [
      ['PNG', plain, 120],
      ['16-bit PNG', convert(plain, '.png[bitdepth=16]', 'colourspace', 'rgb16'), 120],
      ['JPEG', convert(plain, '.jpg'), 120],
      ['JPEG in Display P3', convert(plain, '.jpg[Q=95]', 'icc_transform', 'p3'), 120],
      ['WebP', convert(plain, '.webp'), 120],
      ['GIF', convert(plain, '.gif'), 120],
      ['HEIC', convert(plain, '.heic'), 120],
      ['SVG', svg(svgQuarters), 1024],
      ['SVG with a PNG in it', embedding('image/png', plain), 1024],
      ['SVG with a JPEG in it', embedding('image/jpeg', convert(plain, '.jpg')), 1024],
      ['PDF', pdf(pdfQuarters, '0 0 360 240 re f'), 1024],
    ];
    for (const [name, bytes, width] of files) {
      const picture = await upload(ann, bytes);
      const pixels = await shown(server, picture.image);
      assert.deepEqual([picture.width, picture.height], [width, Math.round(width / 1.5)], name);
      assert.deepEqual([pixels.width, pixels.height], [picture.width, picture.height], name);
      assertQuartered(pixels, name);
    }
  },
);

scenario('any page of a PDF can be had', async (server) => {
  const ann = await guest(server, 'Ann');
  const filled = (colour) => `${colour.map((value) => value / 255).join(' ')} rg 0 0 360 240 re f`;
  const file = pdf(filled(RED), filled(GREEN), filled(YELLOW));
  const [first, third] = [await upload(ann, file), await upload(ann, file, '?page=3')];
  assert.deepEqual([first.pages, third.pages], [3, 3]);
  assertColour((await shown(server, first.image)).at(0.5, 0.5), RED, 'page 1');
  assertColour((await shown(server, third.image)).at(0.5, 0.5), YELLOW, 'page 3');
  assert.notEqual(first.image.slice(0, 30), third.image.slice(0, 30));
  await assert.rejects(upload(ann, file, '?page=4'), /no page 4: its last is page 3/);
  await assert.rejects(upload(ann, file, '?page=0'), /whole number/);
  await assert.rejects(upload(ann, quartered(8, 8), '?page=2'), /PNG has no page 2/);
});

scenario('small art keeps its exact colours and its transparency', async (server) => {
  const art = png(16, 16, (x, y) => (x < 8 ? [x * 30, y * 15, 255 * (x % 2), 255] : [0, 0, 0, 0]));
  const { image } = await upload(await guest(server, 'Ann'), art);
  const [before, after] = [pixelsOf(art), await shown(server, image)];
  assert.deepEqual(after.at(0.2, 0.5), before.at(0.2, 0.5));
  assert.equal(after.at(0.8, 0.5)[3], 0);
});

scenario("text in an SVG or a PDF is drawn with the system's fonts", async (server) => {
  const ann = await guest(server, 'Ann');
  const drawings = [
    (text) => svg(`<text x="5" y="30" font-size="24" font-family="Unheard Of">${text}</text>`),
    (text) => pdf(`BT /F 120 Tf 30 60 Td (${text}) Tj ET`),
  ];
  for (const draw of drawings) {
    // Without a font these would be equally blank, or equally boxed.
    const [one, other] = [await upload(ann, draw('16')), await upload(ann, draw('61'))];
    const [first, second] = [await shown(server, one.image), await shown(server, other.image)];
    const differing = first.data.filter((value, at) => Math.abs(value - second.data[at]) > 128);
    assert.ok(differing.length > 20_000, `${differing.length} values differ`);
  }
});

const PLACE = 'Number 12 Secret Street';

/** A JPEG with EXIF that gives its orientation and where it was taken. */
function withExif(jpeg, orientation) {
  const short = (value) => number(value).subarray(2);
  const entry = (tag, type, count, value) => [short(tag), short(type), number(count), value];
  const [gpsAt, placeAt] = [38, 56];
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0MM\0*'),
    number(8),
    short(2),
    ...entry(0x0112, 3, 1, number(orientation << 16)),
    ...entry(0x8825, 4, 1, number(gpsAt)),
    number(0),
    short(1),
    ...entry(0x001c, 7, PLACE.length, number(placeAt)),
    number(0),
    Buffer.from(PLACE),
  ]);
  const segment = [short(0xffe1), short(exif.length + 2), exif];
  return Buffer.concat([jpeg.subarray(0, 2), ...segment, jpeg.subarray(2)]);
}

scenario(
  'a photo in each of the eight EXIF orientations is upright, thumbnail too, with no location',
  async (server) => {
    const ann = await guest(server, 'Ann');
    const asStored = [
      [RED, GREEN, BLUE, YELLOW],
      [GREEN, RED, YELLOW, BLUE],
      [YELLOW, BLUE, GREEN, RED],
      [BLUE, YELLOW, RED, GREEN],
      [RED, BLUE, GREEN, YELLOW],
      [GREEN, YELLOW, RED, BLUE],
      [YELLOW, GREEN, BLUE, RED],
      [BLUE, RED, YELLOW, GREEN],
    ];
    for (const [at, colours] of asStored.entries()) {
      const sensor = at < 4 ? quartered(512, 256, colours) : quartered(256, 512, colours);
      const photo = withExif(convert(sensor, '.jpg[strip]'), at + 1);
      if (at === 0) assert.ok(convert(photo, '.webp').includes(PLACE), 'a plain copy keeps it');
      const { image, thumbnail } = await upload(ann, photo);
      for (const [address, width] of Object.entries({ [image]: 512, [thumbnail]: 256 })) {
        const bytes = await download(server, address);
        assert.doesNotMatch(bytes.toString('latin1'), new RegExp(`${PLACE}|EXIF|Exif|XMP |ICCP`));
        const pixels = pixelsOf(bytes);
        assert.deepEqual([pixels.width, pixels.height], [width, width / 2]);
        assertQuartered(pixels, `orientation ${at + 1}`);
      }
    }
  },
);

scenario('a picture larger than browsers draw is scaled down', async (server) => {
  const ann = await guest(server, 'Ann');
  const strip = await upload(ann, blackPng(20_000, 100), '?tiles');
  assert.deepEqual([strip.width, strip.height, strip.tiles.images.length], [8192, 41, 32]);
  const poster = await upload(ann, svg('', 'width="30000" height="3000"'));
  assert.deepEqual([poster.width, poster.height], [4096, 410]);
});

scenario('tiles divide a large picture evenly, row by row', async (server) => {
  const ann = await guest(server, 'Ann');
  const colourOf = (column, row) => [column * 60, row * 200, 100];
  const map = png(1202, 600, (x, y) => colourOf(Math.floor(x / 300.5), Math.floor(y / 300)));
  const { tiles, image } = await upload(ann, map, '?tiles');
  assert.deepEqual([tiles.columns, tiles.images.length], [4, 8]);
  for (const [at, address] of tiles.images.entries()) {
    const tile = await shown(server, address);
    assert.deepEqual([tile.width, tile.height], [300 + (at % 2), 300]);
    for (const corner of [0.02, 0.98]) {
      assertColour(tile.at(corner, corner), colourOf(at % 4, at >> 2), `tile ${at}`);
    }
  }
  const whole = await upload(ann, map);
  assert.deepEqual([whole.image, whole.tiles], [image, undefined]);
  assert.equal((await upload(ann, blackPng(1024, 1024), '?tiles')).tiles, undefined);
});

scenario('equal bytes never give away an address', async (server) => {
  const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
  const addresses = async (person, bytes) => {
    const { image, thumbnail, tiles } = await upload(person, bytes, '?tiles');
    return [image, thumbnail, ...tiles.images];
  };
  const dark = blackPng(1280, 256);
  const hers = await addresses(ann, dark);
  assert.deepEqual(await download(server, hers[2]), await download(server, hers[3]));
  const his = await addresses(bob, dark);
  const similar = await addresses(ann, blackPng(1536, 256));
  const all = [...hers, ...his, ...similar];
  const quarters = all.flatMap((address) => address.match(/[0-9a-f]{16}/g));
  assert.equal(new Set(quarters).size, all.length * 4);

  assert.deepEqual(await addresses(ann, dark), hers);
  assert.equal(storedFiles(server).length, all.length);
  assert.deepEqual((await bob.api('GET', '/api/pictures')).images.sort(), his.sort());
});

scenario('a picture outlives a crash, and is served to be kept for good', async (server) => {
  const ann = await guest(server, 'Ann');
  const { image, thumbnail } = await upload(ann, quartered(60, 40));
  await server.kill();
  await server.start();
  assert.deepEqual((await ann.api('GET', '/api/pictures')).images, [image, thumbnail].sort());
  const response = await fetch(server.url + image);
  assertQuartered(pixelsOf(Buffer.from(await response.arrayBuffer())), 'after the crash');
  assert.equal(response.headers.get('content-type'), 'image/webp');
  assert.equal(response.headers.get('x-content-type-options'), 'nosniff');
  assert.match(response.headers.get('cache-control'), /max-age=31536000, immutable/);

  const others = ['', 'scratch', '..%2Ftoybox.sqlite', `${'0'.repeat(64)}.webp`];
  for (const path of [`${image}x`, ...others.map((name) => `/pictures/${name}`)]) {
    const missing = await fetch(server.url + path);
    assert.deepEqual([missing.status, missing.headers.get('cache-control')], [404, 'no-store']);
  }
});
