// A small synthesiser: lines of notes in, samples out.

export const RATE = 22050;

/** A sample from -1 to 1, `time` seconds into a note of `pitch` hertz. */
export type Voice = (pitch: number, time: number) => number;

/** `notes` has a word for each step: a note such as `F#4`, `-` to hold it, or `.` to rest. */
export interface Line {
  voice: Voice;
  volume: number;
  notes: string;
}

export interface Score {
  /** The seconds that a step takes. */
  step: number;
  lines: Line[];
  /** Shorter lines repeat, and what rings past the end is heard at the start. */
  loops?: boolean;
}

const ATTACK = 0.005;
const RELEASE = 0.12;
const SCALE = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

const sine = (cycles: number) => Math.sin(2 * Math.PI * cycles);

/** Harmonics of these strengths, of which the higher die sooner. */
function harmonics(strengths: number[], decay: number): Voice {
  return (pitch, time) =>
    strengths.reduce(
      (sum, strength, i) =>
        sum + strength * sine(pitch * (i + 1) * time) * Math.exp(-decay * (1 + i / 2) * time),
      0,
    );
}

/** The same every time, so that an unchanged score makes an unchanged file. */
function noise(index: number): number {
  const scrambled = Math.sin(index * 12.9898) * 43758.5453;
  return 2 * (scrambled - Math.floor(scrambled)) - 1;
}

export const lute = harmonics([0.6, 0.3, 0.18, 0.1, 0.05], 3.5);
export const chip = harmonics([0.7, 0, 0.22, 0, 0.1], 5);
export const horn = harmonics([0.5, 0.35, 0.2, 0.08], 1.2);
export const bass = harmonics([0.9, 0.2], 1.5);

export const flute: Voice = (pitch, time) => {
  const cycles = pitch * time + 0.15 * sine(5 * time);
  return (0.8 * sine(cycles) + 0.12 * sine(2 * cycles)) * Math.min(1, time * 20);
};

export const drum: Voice = (pitch, time) =>
  sine((pitch * (1 - Math.exp(-12 * time))) / 12) * Math.exp(-14 * time);

export const crash: Voice = (pitch, time) => {
  const place = pitch * 8 * time;
  const index = Math.floor(place);
  const between = place - index;
  return (noise(index) * (1 - between) + noise(index + 1) * between) * Math.exp(-9 * time);
};

function pitchOf(note: string): number {
  const semitone = SCALE.indexOf(note.slice(0, -1));
  const octave = Number(note.at(-1));
  if (semitone < 0 || Number.isNaN(octave)) throw new Error(`${note} is not a note.`);
  return 440 * 2 ** (octave - 4 + (semitone - 9) / 12);
}

const stepsOf = (line: Line) => line.notes.trim().split(/\s+/);

function addNote(samples: Float32Array, line: Line, note: string, start: number, seconds: number) {
  const pitch = pitchOf(note);
  const first = Math.round(start * RATE);
  for (let i = 0; i < (seconds + RELEASE) * RATE; i++) {
    const time = i / RATE;
    const envelope = Math.min(1, time / ATTACK, (seconds + RELEASE - time) / RELEASE);
    const at = (first + i) % samples.length;
    samples[at] = (samples[at] ?? 0) + line.volume * envelope * line.voice(pitch, time);
  }
}

export function render({ step, lines, loops }: Score): Float32Array {
  const length = Math.max(...lines.map((line) => stepsOf(line).length));
  const samples = new Float32Array(Math.ceil((length * step + (loops ? 0 : RELEASE)) * RATE));
  for (const line of lines) {
    const steps = stepsOf(line);
    for (let i = 0; i < (loops ? length : steps.length); i++) {
      const note = steps[i % steps.length] ?? '.';
      if (note === '.' || note === '-') continue;
      let held = 1;
      while (steps[(i % steps.length) + held] === '-') held++;
      addNote(samples, line, note, i * step, held * step);
    }
  }
  return samples;
}
