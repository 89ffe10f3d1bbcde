/** What a table knows of voice before the rest of it, in ../voice, has been loaded. */
import { signal } from '@preact/signals';
import type { RoomMessage, TableMessage, Voice } from '../protocol';
import type { Conference } from '../voice/conference';

export type VoiceState =
  'joined' | 'speaking' | 'muted' | 'silenced' | 'connecting' | 'unreachable';

export class TableVoice {
  readonly voices = signal<readonly Voice[]>([]);
  /** Null unless I have joined. */
  readonly conference = signal<Conference | null>(null);

  /** Null for somebody who is not in voice. */
  stateOf(person: number): VoiceState | null {
    const voice = this.voices.value.find(({ by }) => by === person);
    return voice ? (this.conference.value?.stateOf(voice) ?? 'joined') : null;
  }

  receive(message: TableMessage | RoomMessage): void {
    if (message.type === 'voices') this.voices.value = message.voices;
    this.conference.value?.receive(message);
  }

  dropped(): void {
    this.voices.value = [];
    this.conference.value?.dropped();
  }

  leave(): void {
    this.conference.value?.leave();
  }
}
