/** A pack's music and sounds, with the table's own sounds where it has none. */
import { me } from '../../account/session';
import { playSound, type Sound } from '../../ui/sound';
import type { Music } from './items';

const MUSIC_VOLUME = 0.35;

const STOCK: Record<string, Sound> = {
  select: 'drop',
  move: 'deal',
  attack: 'shot',
  counter: 'shot',
  destroyed: 'blast',
  capturing: 'count',
  captured: 'good',
  purchase: 'count',
  modify: 'good',
  notify: 'chat',
  end: 'fanfare',
  defeat: 'bad',
};

/** A file may be missing, or the page not yet touched; the game goes on in silence. */
function start(audio: HTMLAudioElement): void {
  audio.play().catch(() => {});
}

export class Band {
  private tracks: HTMLAudioElement[] = [];
  private tune = '';
  private isAudible = false;

  constructor(private readonly addressOf: (path: string) => string) {}

  /** Plays the pack's file if there is one, or else the stock sound for `kind`. */
  sound(kind: string, path: string | undefined): void {
    if (!me.peek()?.sound) return;
    const stock = STOCK[kind];
    if (path) start(new Audio(this.addressOf(path)));
    else if (stock) playSound(stock);
  }

  /** Does nothing if that is what it was last asked for. Without music, it stops. */
  play(music: Music | undefined): void {
    const tune = JSON.stringify(music ?? null);
    if (tune === this.tune) return;
    this.tune = tune;
    if (!music?.path || music.stopOthers) {
      for (const track of this.tracks.splice(0)) track.pause();
    }
    if (music?.path) {
      const settings = { loop: music.loop, volume: MUSIC_VOLUME, preload: 'none' };
      this.tracks.push(Object.assign(new Audio(), settings, { src: this.addressOf(music.path) }));
    }
    this.setAudible(this.isAudible);
  }

  /** Browsers refuse music until the page is touched, so this is called again at each touch. */
  setAudible(isAudible = this.isAudible): void {
    this.isAudible = isAudible;
    this.tracks = this.tracks.filter((track) => !track.ended);
    for (const track of this.tracks) {
      if (!isAudible) track.pause();
      else if (track.paused) start(track);
    }
  }
}
