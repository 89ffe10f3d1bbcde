/** My part in a table's voice, from joining to leaving: a line to each of the others. */
import { computed, effect, signal } from '@preact/signals';
import { h, type VNode } from 'preact';
import type { Refusal, RoomMessage, TableMessage, Voice } from '../protocol';
import type { TableSession } from '../table/session';
import type { VoiceState } from '../table/voice';
import { recall, remember } from '../ui/storage';
import { toast } from '../ui/toast';
import { Meter } from './meter';
import { type Exchange, Peer } from './peer';
import { watchTalkKey } from './talk-key';
import { VoiceBar } from './VoiceBar';

/** Well within the hour for which a TURN password is good. */
const RENEW_AFTER_MS = 600_000;

/** One microphone talks to one table. */
let current: Conference | null = null;

export function prefersPushToTalk(): boolean {
  return recall('localStorage', 'push-to-talk') === true;
}

export class Conference {
  /** Null while I only listen. */
  readonly microphone = signal<MediaStreamTrack | null>(null);
  readonly muted = signal(false);
  readonly pushToTalk = signal(false);
  /** Whether the talk key or button is down. */
  readonly held = signal(false);
  /** The accounts that I have chosen not to hear. */
  readonly silenced = signal<readonly number[]>([]);
  /** My voice's number, or null while the table is out of reach. */
  readonly number = signal<number | null>(null);
  readonly sending = computed(
    () => !this.muted.value && (!this.pushToTalk.value || this.held.value),
  );

  private readonly peers = signal<ReadonlyMap<number, Peer>>(new Map());
  private readonly context = new AudioContext();
  private readonly meter = new Meter(this.context);
  private readonly ending = new AbortController();
  private servers: RTCIceServer[] = [];
  private serversAt = 0;

  constructor(readonly session: TableSession) {}

  get hasRelay(): boolean {
    return this.servers.some(({ credential }) => credential);
  }

  /** Takes over the microphone. It rejects, having let go of everything, if I am refused. */
  async join(microphone: MediaStreamTrack | null, pushToTalk: boolean): Promise<void> {
    current?.leave();
    current = this;
    this.session.voice.conference.value = this;
    this.setPushToTalk(pushToTalk);
    this.adopt(microphone);
    this.watchControls();
    const refusal = await this.announce();
    if (!refusal) return;
    this.leave();
    throw new Error(refusal.message);
  }

  leave(): void {
    if (this.ending.signal.aborted) return;
    this.ending.abort();
    current = null;
    this.session.voice.conference.value = null;
    this.session.socket.send({ type: 'voice-leave' });
    this.dropped();
    this.microphone.value?.stop();
    this.meter.close();
    void this.context.close();
  }

  bar(): VNode {
    return h(VoiceBar, { conference: this }) as VNode;
  }

  stateOf({ number, by, muted }: Voice): VoiceState {
    const peer = this.peers.value.get(number);
    if (peer && peer.state.value !== 'connected') return peer.state.value;
    if (this.silenced.value.includes(by)) return 'silenced';
    const meter = number === this.number.value ? this.meter : peer?.meter;
    // What is heard comes before what is claimed, so nobody makes a noise unnamed.
    if (meter?.speaking.value) return 'speaking';
    return muted ? 'muted' : 'joined';
  }

  changeMicrophone(microphone: MediaStreamTrack | null): void {
    if (this.ending.signal.aborted) {
      microphone?.stop();
      return;
    }
    this.adopt(microphone);
    for (const peer of this.peers.value.values()) peer.changeMicrophone();
    void this.announce();
  }

  toggleMute(): void {
    this.muted.value = !this.muted.value;
    void this.announce();
  }

  setPushToTalk(on: boolean): void {
    this.pushToTalk.value = on;
    remember('localStorage', 'push-to-talk', on);
  }

  hold(held: boolean): void {
    this.held.value = held;
  }

  toggleSilence(person: number): void {
    const silenced = this.silenced.value;
    this.silenced.value = silenced.includes(person)
      ? silenced.filter((other) => other !== person)
      : [...silenced, person];
    this.applySilence();
  }

  redial({ number }: Voice): void {
    this.peers.value.get(number)?.redial();
  }

  /** The server has ended my voice with the socket. The next welcome brings it back. */
  dropped(): void {
    this.number.value = null;
    this.connectTo([]);
  }

  receive(message: TableMessage | RoomMessage): void {
    if (message.type === 'welcome') {
      void this.comeBack();
    } else if (message.type === 'bye' && !message.retry) {
      this.leave();
    } else if (message.type === 'voice-moved') {
      this.leave();
      toast('You joined voice in another window, so it has ended in this one.');
    } else if (message.type === 'voice-joined') {
      if (message.number !== this.number.value) this.connectTo([]);
      this.number.value = message.number;
      this.servers = message.servers;
      this.serversAt = Date.now();
    } else if (message.type === 'voices') {
      this.connectTo(message.voices);
    } else if (message.type === 'voice-signal') {
      this.peers.value.get(message.from)?.receive(message);
    }
  }

  private announce(): Promise<Refusal | null> {
    const muted = this.muted.value || !this.microphone.value;
    return this.session.socket.request({ type: 'voice-join', muted });
  }

  private async comeBack(): Promise<void> {
    const refusal = await this.announce();
    if (!refusal || refusal.code === 'unavailable') return;
    this.leave();
    toast(`You are out of voice. ${refusal.message}`);
  }

  private adopt(microphone: MediaStreamTrack | null): void {
    this.microphone.value?.stop();
    this.microphone.value = microphone;
    if (!microphone) return;
    this.meter.follow(microphone);
    microphone.onended = () => {
      this.changeMicrophone(null);
      toast('Your microphone has stopped, so you are only listening.');
    };
  }

  private watchControls(): void {
    const { signal } = this.ending;
    watchTalkKey((held) => this.hold(held), signal);
    const stop = effect(() => {
      const microphone = this.microphone.value;
      if (microphone) microphone.enabled = this.sending.value;
    });
    signal.addEventListener('abort', stop);
  }

  /** Keeps a line to each of these voices, and to no other. */
  private connectTo(voices: readonly Voice[]): void {
    const mine = this.number.value;
    const before = this.peers.value;
    const peers = new Map<number, Peer>();
    for (const { number } of voices) {
      if (mine === null || number === mine) continue;
      peers.set(number, before.get(number) ?? new Peer(this.exchangeWith(number), mine > number));
    }
    for (const [number, peer] of before) if (!peers.has(number)) peer.close();
    this.peers.value = peers;
    this.applySilence();
  }

  private applySilence(): void {
    for (const { number, by } of this.session.voice.voices.value) {
      this.peers.value.get(number)?.silence(this.silenced.value.includes(by));
    }
  }

  private exchangeWith(to: number): Exchange {
    return {
      context: this.context,
      microphone: () => this.microphone.value,
      servers: async () => {
        if (Date.now() - this.serversAt > RENEW_AFTER_MS) await this.announce();
        return this.servers;
      },
      // As a request, so that a refusal, such as for somebody who has just left, is not shown.
      send: (signal) => void this.session.socket.request({ type: 'voice-signal', to, ...signal }),
    };
  }
}
