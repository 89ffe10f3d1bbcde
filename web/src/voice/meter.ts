/** Tells from the sound itself whether somebody is speaking. */
import { signal } from '@preact/signals';

const LISTEN_EVERY_MS = 80;
/** About that long, at 48 kHz. */
const SAMPLES = 4096;
/** Root mean square: 40 dB below the loudest. */
const SPEECH_LEVEL = 0.01;
/** Bridges the gaps between words. */
const LINGER_MS = 400;

export class Meter {
  readonly speaking = signal(false);

  private readonly analyser: AnalyserNode;
  private readonly samples = new Float32Array(SAMPLES);
  private readonly timer = setInterval(() => this.listen(), LISTEN_EVERY_MS);
  private source?: MediaStreamAudioSourceNode;
  private heardAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly context: AudioContext) {
    this.analyser = new AnalyserNode(context, { fftSize: SAMPLES });
  }

  follow(track: MediaStreamTrack): void {
    this.source?.disconnect();
    this.source = this.context.createMediaStreamSource(new MediaStream([track]));
    this.source.connect(this.analyser);
  }

  close(): void {
    clearInterval(this.timer);
    this.source?.disconnect();
  }

  private listen(): void {
    this.analyser.getFloatTimeDomainData(this.samples);
    const energy = this.samples.reduce((sum, sample) => sum + sample * sample, 0);
    const now = performance.now();
    if (Math.sqrt(energy / SAMPLES) >= SPEECH_LEVEL) this.heardAt = now;
    this.speaking.value = now - this.heardAt < LINGER_MS;
  }
}
