// The sounds and music of the tactics games, by folder and by file.

import type { Line, Score, Voice } from './synth';
import { bass, chip, crash, drum, flute, horn, lute } from './synth';

const line = (voice: Voice, volume: number, notes: string): Line => ({ voice, volume, notes });
const sound = (step: number, ...lines: Line[]): Score => ({ step, lines });
const music = (step: number, ...lines: Line[]): Score => ({ step, lines, loops: true });

/** The same signals in every game, each on its own instrument. */
function signals(voice: Voice): Record<string, Score> {
  return {
    select: sound(0.04, line(voice, 0.25, 'A5')),
    captured: sound(0.08, line(voice, 0.3, 'D5 F#5 A5 D6 - -')),
    purchase: sound(0.07, line(voice, 0.3, 'E5 B5 - -')),
    turn: sound(0.12, line(voice, 0.25, 'A4 D5 - -')),
    victory: sound(
      0.13,
      line(voice, 0.35, 'D5 F#5 A5 - G5 B5 D6 - - - - -'),
      line(bass, 0.25, 'D3 - - - G3 - D3 - - - - -'),
    ),
    defeat: sound(0.2, line(voice, 0.35, 'A4 G4 F4 E4 D4 - - -')),
  };
}

export const SCORES: Record<string, Record<string, Score>> = {
  'bread-and-banners': {
    ...signals(lute),
    move: sound(0.08, line(drum, 0.25, 'A3 E3 A3 E3')),
    attack: sound(0.08, line(crash, 0.3, 'A5 -'), line(lute, 0.2, 'D#6 - -')),
    destroyed: sound(0.1, line(drum, 0.45, 'D3 A2 - -'), line(crash, 0.25, 'D3 - - -')),
    music: music(
      0.27,
      line(
        flute,
        0.13,
        `D5 - E5 F5 - A5  G5 - E5 C5 - -  D5 - F5 A5 - B5  A5 - - - - .
         C6 - A5 F5 - A5  G5 - E5 C5 - E5  F5 E5 D5 E5 - C5  D5 - - - - .
         A4 - D5 F5 - D5  E5 - G5 E5 - -  F5 - D5 B4 - D5  E5 - - - - .
         F5 - G5 A5 - F5  E5 - D5 C5 - G4  A4 - D5 E5 - C5  D5 - - - . .`,
      ),
      line(
        lute,
        0.16,
        `D3 A3 D4 F4 D4 A3  C3 G3 C4 E4 C4 G3  D3 A3 D4 G3 B3 D4  A2 E3 A3 C4 A3 E3
         F3 A3 C4 F4 C4 A3  C3 G3 C4 E4 C4 G3  D3 A3 D4 A2 E3 A3  D3 A3 D4 A3 D3 -`,
      ),
    ),
  },
  'packet-pirates': {
    ...signals(chip),
    move: sound(0.04, line(chip, 0.15, 'D4 A4 E4 B4')),
    attack: sound(0.025, line(chip, 0.3, 'A6 E6 A5 E5 A4 E4')),
    destroyed: sound(0.05, line(chip, 0.25, 'G4 C#4 G3 C#3 G2'), line(crash, 0.25, 'A4 - - - -')),
    music: music(
      0.2,
      line(
        chip,
        0.15,
        `E5 . G5 A5 - . G5 E5  D5 - E5 - - . . .  C5 . E5 G5 - . E5 C5  D5 - B4 - - . . .
         E5 . G5 A5 - . C6 B5  A5 - F5 - - . . .  G5 . E5 C5 - . D5 E5  D5 - - - . . . .
         A4 . . C5 . . E5 .  F5 . . E5 . . C5 .  G4 . . C5 . . E5 .  D5 . . B4 . . G4 .
         A4 . C5 E5 - . A5 -  G5 - F5 - C5 - . .  E5 . D5 C5 - . G4 -  B4 - - - . . . .`,
      ),
      line(
        bass,
        0.2,
        'A2 - . A2 E3 - A2 .  F2 - . F2 C3 - F2 .  C3 - . C3 G3 - C3 .  G2 - . G2 D3 - G2 .',
      ),
      line(drum, 0.1, 'A2 . . . E3 . . .'),
    ),
  },
  'supply-lines': {
    ...signals(horn),
    move: sound(0.04, line(horn, 0.18, 'D2 D2 E2 E2 F2 F2 E2')),
    attack: sound(0.07, line(crash, 0.35, 'E4 E4 C4 - -'), line(drum, 0.25, 'A2 A2 E2')),
    destroyed: sound(0.15, line(crash, 0.5, 'A2 D2 - -'), line(drum, 0.35, 'E2 - -')),
    music: music(
      0.36,
      line(
        horn,
        0.15,
        `E4 - - G4 B4 - - -  C5 - B4 G4 E4 - - -  D4 - - G4 B4 - D5 -  A4 - - - - - . .
         B4 - - G4 E5 - - -  E5 - D5 C5 G4 - - -  B4 - A4 G4 D4 - G4 -  F#4 - - - - - . .`,
      ),
      line(
        bass,
        0.2,
        'E2 - B2 - E3 - B2 -  C3 - G2 - C3 - G2 -  G2 - D3 - G3 - D3 -  D3 - A2 - D3 - A2 -',
      ),
      line(drum, 0.1, 'E3 . . E3 B2 . . .'),
    ),
  },
};
