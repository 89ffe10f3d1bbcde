/** Table sounds, synthesised so that there is nothing to download. */

export type Sound =
  | 'shuffle'
  | 'roll'
  | 'flip'
  | 'drop'
  | 'deal'
  | 'turn'
  | 'chat'
  | 'knock'
  | 'count'
  | 'good'
  | 'bad'
  | 'fanfare'
  | 'shot'
  | 'blast';

/** A burst of filtered noise, or a tone, that starts `at` seconds in and dies away. */
interface Note {
  voice: 'noise' | 'tone';
  hertz: number;
  at: number;
  seconds: number;
  gain: number;
}

const rustle = (at: number, hertz: number, seconds: number, gain: number): Note => {
  return { voice: 'noise', at, hertz, seconds, gain };
};
const tone = (at: number, hertz: number, seconds: number, gain: number): Note => {
  return { voice: 'tone', at, hertz, seconds, gain };
};
const tap = (at: number, hertz: number, gain: number): Note[] => [
  tone(at, hertz, 0.07, gain),
  rustle(at, hertz * 4, 0.03, gain),
];

const SCORES: Record<Sound, Note[]> = {
  shuffle: Array.from({ length: 14 }, (_, i) => rustle(i * 0.032, 2200 + i * 90, 0.05, 0.22)),
  roll: [0, 0.07, 0.16, 0.23, 0.34, 0.41].flatMap((at, i) =>
    tap(at, 620 + ((i * 170) % 400), 0.2 - i * 0.025),
  ),
  flip: [rustle(0, 1800, 0.07, 0.2), rustle(0.05, 3200, 0.05, 0.25)],
  drop: tap(0, 190, 0.2),
  deal: [0, 0.09, 0.18].map((at) => rustle(at, 2600, 0.08, 0.25)),
  turn: [523, 659, 784].map((hertz, i) => tone(i * 0.11, hertz, 0.3 + i * 0.1, 0.12)),
  chat: [tone(0, 660, 0.16, 0.05), tone(0.08, 880, 0.24, 0.05)],
  count: [rustle(0, 1800, 0.06, 0.15), tone(0, 330, 0.22, 0.16)],
  good: [587, 880].map((hertz, i) => tone(i * 0.1, hertz, 0.35, 0.13)),
  bad: [311, 233, 175].map((hertz, i) => tone(i * 0.14, hertz, 0.4, 0.16)),
  fanfare: [523, 659, 784, 1047, 784, 1047].map((hertz, i) =>
    tone(0.2 + i * 0.12, hertz, 0.25 + i * 0.1, 0.11),
  ),
  shot: [rustle(0, 1500, 0.1, 0.3), ...tap(0.2, 130, 0.35)],
  blast: [rustle(0, 260, 0.25, 0.7), rustle(0.08, 140, 0.25, 0.8), tone(0, 70, 0.45, 0.35)],
  knock: [0, 0.16, 0.32].flatMap((at) => tap(at, 150, 0.4)),
};

/** One sound does not pile up on itself when many events arrive together. */
const REPEAT_GAP_MS = 60;
const SILENT = 0.0001;

const lastPlayed = new Map<Sound, number>();
let enabled = true;
let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

function openAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  const samples = noise.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return { context, noise };
}

function playNote(context: AudioContext, noise: AudioBuffer, note: Note): void {
  const start = context.currentTime + note.at;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.exponentialRampToValueAtTime(note.gain, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + note.seconds);

  const source =
    note.voice === 'tone'
      ? new OscillatorNode(context, { frequency: note.hertz })
      : new AudioBufferSourceNode(context, { buffer: noise });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: note.hertz });
  source.connect(filter).connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + note.seconds);
}

export function enableSound(on: boolean): void {
  enabled = on;
}

/** `pitch` multiplies its frequencies. */
export function playSound(sound: Sound, pitch = 1): void {
  // Browsers hold sounds back until the page has been touched, then play them all together.
  if (!enabled || navigator.userActivation?.hasBeenActive === false) return;
  const now = performance.now();
  if (now - (lastPlayed.get(sound) ?? 0) < REPEAT_GAP_MS) return;
  lastPlayed.set(sound, now);

  audio ??= openAudio();
  if (audio.context.state === 'suspended') void audio.context.resume();
  for (const note of SCORES[sound]) {
    playNote(audio.context, audio.noise, { ...note, hertz: note.hertz * pitch });
  }
}
