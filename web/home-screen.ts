/** What a phone needs to install the client: a manifest, and the logo as PNG icons. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The top bar's wood, as in index.html. */
const THEME_COLOUR = '#33231a';

/** A launcher may crop an icon to a circle of four fifths of its width. */
const LOGO_SHARE = 0.76;

const ICON_SIZES = [192, 512];
const APPLE_ICON_SIZE = 180;

function drawIcon(size: number): Buffer {
  const side = size * LOGO_SHARE;
  const margin = (size - side) / 2;
  const logo = readFileSync('web/src/ui/logo.svg', 'utf8').replace(
    '<svg ',
    `<svg x="${margin}" y="${margin}" width="${side}" height="${side}" `,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">
    <rect width="${size}" height="${size}" fill="${THEME_COLOUR}"/>${logo}</svg>`;
  return execFileSync('vips', ['svgload_source', '[descriptor=0]', '.png'], { input: svg });
}

const manifest = {
  id: '/',
  name: 'Toybox',
  short_name: 'Toybox',
  description: 'Sit down at a table and play with your friends.',
  start_url: '/',
  scope: '/',
  display: 'standalone',
  theme_color: THEME_COLOUR,
  background_color: THEME_COLOUR,
  categories: ['games'],
  icons: ICON_SIZES.flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
};

/** By their names at the root of the site. */
export function homeScreenFiles(): [string, Buffer][] {
  return [
    ['manifest.webmanifest', Buffer.from(JSON.stringify(manifest))],
    ['apple-touch-icon.png', drawIcon(APPLE_ICON_SIZE)],
    ...ICON_SIZES.map((size): [string, Buffer] => [`icon-${size}.png`, drawIcon(size)]),
  ];
}
