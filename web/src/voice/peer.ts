/**
 * The line to one other person.
 *
 * Only the caller, who joined later, ever makes an offer, so two offers cannot cross. The other
 * asks for one with `redial`. Each offer starts a fresh connection under a new `call` number, and
 * whatever still arrives for an older one is ignored.
 */
import { signal } from '@preact/signals';
import type { VoiceSignal } from '../protocol';
import { Meter } from './meter';

/** What a line needs from the conference. */
export interface Exchange {
  readonly context: AudioContext;
  microphone(): MediaStreamTrack | null;
  /** With a TURN password that is still good. */
  servers(): Promise<RTCIceServer[]>;
  send(signal: VoiceSignal): void;
}

/** After this long a line is called unreachable, although it goes on trying. */
const PATIENCE_MS = 10_000;

export class Peer {
  readonly state = signal<'connecting' | 'connected' | 'unreachable'>('connecting');
  readonly meter: Meter;

  private readonly speaker = new Audio();
  private connection?: RTCPeerConnection;
  private call = 0;
  private patience?: ReturnType<typeof setTimeout>;
  private steps = Promise.resolve();
  private closed = false;

  constructor(
    private readonly exchange: Exchange,
    private readonly isCaller: boolean,
  ) {
    this.meter = new Meter(exchange.context);
    this.speaker.autoplay = true;
    this.awaitConnection();
    if (isCaller) this.inTurn(() => this.offer());
  }

  receive(signal: VoiceSignal): void {
    this.inTurn(() => this.follow(signal));
  }

  redial(): void {
    this.awaitConnection();
    if (this.isCaller) this.inTurn(() => this.offer());
    else this.send('redial');
  }

  silence(silenced: boolean): void {
    this.speaker.muted = silenced;
  }

  /** Sends the conference's microphone, when that has changed. */
  changeMicrophone(): void {
    this.inTurn(() => this.attachMicrophone());
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.patience);
    this.connection?.close();
    this.meter.close();
    this.speaker.srcObject = null;
  }

  /** One step at a time, so that a candidate never overtakes its description. */
  private inTurn(step: () => Promise<void>): void {
    this.steps = this.steps
      .then(() => (this.closed ? undefined : step()))
      .catch(() => {
        if (this.connection?.connectionState !== 'connected') this.settle('unreachable');
      });
  }

  private send(kind: VoiceSignal['kind'], text = ''): void {
    if (!this.closed) this.exchange.send({ kind, call: this.call, text });
  }

  private async follow({ kind, call, text }: VoiceSignal): Promise<void> {
    if (kind === 'offer' && !this.isCaller) return this.answer(call, text);
    if (kind === 'redial' && this.isCaller) return this.offer();
    if (call !== this.call) return;
    if (kind === 'answer') await this.connection?.setRemoteDescription({ type: kind, sdp: text });
    // One that this browser cannot use spoils none of the others.
    if (kind === 'candidate')
      await this.connection?.addIceCandidate(JSON.parse(text)).catch(() => {});
  }

  private async offer(): Promise<void> {
    const connection = await this.open(this.call + 1);
    connection.addTransceiver('audio');
    await this.attachMicrophone();
    await connection.setLocalDescription();
    this.send('offer', connection.localDescription?.sdp);
  }

  private async answer(call: number, sdp: string): Promise<void> {
    const connection = await this.open(call);
    await connection.setRemoteDescription({ type: 'offer', sdp });
    await this.attachMicrophone();
    await connection.setLocalDescription();
    this.send('answer', connection.localDescription?.sdp);
  }

  /** A listener's line goes both ways too, so a microphone can be added without another offer. */
  private async attachMicrophone(): Promise<void> {
    const [transceiver] = this.connection?.getTransceivers() ?? [];
    if (!transceiver) return;
    transceiver.direction = 'sendrecv';
    await transceiver.sender.replaceTrack(this.exchange.microphone());
  }

  private async open(call: number): Promise<RTCPeerConnection> {
    const iceServers = await this.exchange.servers();
    if (this.closed) throw new Error('The line was closed meanwhile.');
    this.connection?.close();
    const connection = new RTCPeerConnection({ iceServers });
    this.connection = connection;
    this.call = call;
    this.awaitConnection();

    let hasWorked = false;
    connection.onicecandidate = ({ candidate }) => {
      if (candidate) this.send('candidate', JSON.stringify(candidate));
    };
    connection.ontrack = ({ track }) => this.play(track);
    connection.onconnectionstatechange = () => {
      const state = connection.connectionState;
      hasWorked ||= state === 'connected';
      if (state === 'connected') this.settle('connected');
      else if (state === 'disconnected') this.awaitConnection();
      else if (state === 'failed' && hasWorked) this.redial();
      else if (state === 'failed') this.settle('unreachable');
    };
    return connection;
  }

  private play(track: MediaStreamTrack): void {
    this.speaker.srcObject = new MediaStream([track]);
    this.meter.follow(track);
  }

  private awaitConnection(): void {
    this.settle('connecting');
    this.patience = setTimeout(() => this.settle('unreachable'), PATIENCE_MS);
  }

  private settle(state: Peer['state']['value']): void {
    clearTimeout(this.patience);
    this.state.value = state;
  }
}
