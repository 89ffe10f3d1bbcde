// Browsers with a made-up microphone, and a way to measure what they play.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import config from '../../playwright.config.js';
import { ROOT } from '../support/server.js';
import { expect } from './fixtures.js';
import { button } from './shell.js';

const RATE = 48_000;

/** A name for this machine that a browser does not trust as it does `127.0.0.1`. */
export const PLAIN_HOST = 'club.test';

/** A second of a wavering hum. A steady tone would be taken for noise, and removed. */
function hum() {
  const samples = Buffer.alloc(RATE * 2);
  for (let i = 0; i < RATE; i++) {
    const turns = (2 * Math.PI * i) / RATE;
    const phase = 220 * turns + 25 * Math.sin(3 * turns);
    const wave = Math.sin(phase) + Math.sin(2 * phase) / 2 + Math.sin(3 * phase) / 3;
    samples.writeInt16LE(Math.round(8000 * wave * (0.7 + 0.3 * Math.sin(5 * turns))), i * 2);
  }
  return samples;
}

/** Writes 16-bit mono WAV, whole or not at all, since another worker may be reading it. */
function writeWave(path, samples) {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE * 2, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(samples.length, 40);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, Buffer.concat([header, samples]));
  renameSync(`${path}.${process.pid}`, path);
  return path;
}

export const launchOptions = {
  ...config.use.launchOptions,
  args: [
    ...config.use.launchOptions.args,
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-audio-capture=${writeWave(join(ROOT, 'build/hum.wav'), hum())}`,
    '--allow-loopback-in-peer-connection',
    '--disable-features=WebRtcHideLocalIpsWithMdns',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ],
};

/** Runs in the page. It notes what the page opens, and keeps its calls on loopback. */
function tapWires() {
  const wires = { connections: [], speakers: [], microphones: [], firewall: false };
  window.wires = wires;
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
      super(settings);
      wires.connections.push(this);
    }

    async addIceCandidate(candidate) {
      if (wires.firewall || !candidate.candidate.includes(' 127.0.0.1 ')) return;
      await super.addIceCandidate(candidate);
    }
  };
  window.Audio = class extends Audio {
    constructor(...source) {
      super(...source);
      wires.speakers.push(this);
    }
  };
  const devices = navigator.mediaDevices;
  const open = devices?.getUserMedia.bind(devices);
  if (!open) return;
  devices.getUserMedia = async (wanted) => {
    if (wires.refusal) throw new DOMException('Refused', wires.refusal);
    const stream = await open(wanted);
    wires.microphones.push(...stream.getTracks());
    return stream;
  };
}

/** Before a page is loaded. Without the permission, Chromium would not offer its loopback address. */
export async function wireUp(page) {
  await page.context().grantPermissions(['microphone']);
  await page.addInitScript(tapWires);
}

/** Runs in the page: the level of the next half second of sound that arrives, or null for none. */
async function measureLevel() {
  async function received() {
    const connection = window.wires.connections.findLast(
      ({ connectionState }) => connectionState === 'connected',
    );
    const reports = [...((await connection?.getStats())?.values() ?? [])];
    return reports.find(({ type }) => type === 'inbound-rtp');
  }
  const before = await received();
  let after = before;
  while (after && after.totalSamplesDuration - before.totalSamplesDuration < 0.5) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    after = await received();
  }
  if (!after || after.packetsReceived === before.packetsReceived) return null;
  const energy = after.totalAudioEnergy - before.totalAudioEnergy;
  return Math.sqrt(energy / (after.totalSamplesDuration - before.totalSamplesDuration));
}

/** How many of the page's audio elements are playing aloud. */
export function speakersOn(page) {
  return page.evaluate(
    () => window.wires.speakers.filter((one) => one.srcObject && !one.paused && !one.muted).length,
  );
}

export async function expectSound(page) {
  const level = async () => (await page.evaluate(measureLevel)) ?? 0;
  await expect.poll(level, { timeout: 30_000 }).toBeGreaterThan(0.02);
  expect(await speakersOn(page)).toBeGreaterThan(0);
}

/** Packets still arrive, with nothing in them. */
export async function expectSilence(page) {
  const level = async () => (await page.evaluate(measureLevel)) ?? 1;
  await expect.poll(level, { timeout: 30_000 }).toBeLessThan(0.001);
}

/** How many connections and microphones the page holds. */
export function stillOpen(page) {
  return page.evaluate(() => ({
    lines: window.wires.connections.filter((one) => one.connectionState !== 'closed').length,
    microphones: window.wires.microphones.filter((one) => one.readyState === 'live').length,
  }));
}

export function voiceBar(page) {
  return page.getByRole('region', { name: 'Voice' });
}

/** The mark beside somebody in the voice bar. */
export function markOf(page, nick) {
  return voiceBar(page).getByRole('listitem').filter({ hasText: nick }).getByRole('img');
}

export async function joinVoice(page, way = 'Join and talk') {
  await button(page, /^Voice/).click();
  await button(page, way).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}
