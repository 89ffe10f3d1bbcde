/** The signs of voice that everybody at a table sees, whether or not they have joined. */
import {
  AudioLines,
  Ellipsis,
  Headset,
  type LucideIcon,
  MicOff,
  TriangleAlert,
  VolumeX,
} from 'lucide-preact';
import { toast } from '../ui/toast';
import type { TableSession } from './session';
import type { VoiceState } from './voice';

const MARKS: Record<VoiceState, { icon: LucideIcon; words: string }> = {
  joined: { icon: Headset, words: 'in voice' },
  speaking: { icon: AudioLines, words: 'speaking' },
  muted: { icon: MicOff, words: 'muted' },
  silenced: { icon: VolumeX, words: 'silenced by you' },
  connecting: { icon: Ellipsis, words: 'connecting' },
  unreachable: { icon: TriangleAlert, words: 'cannot be reached' },
};

export function VoiceMark({ session, person }: { session: TableSession; person: number }) {
  const state = session.voice.stateOf(person);
  if (!state) return null;
  const { icon: Icon, words } = MARKS[state];
  return (
    <span class={`row voice-mark ${state}`} role="img" aria-label={words} title={words}>
      <Icon size={16} />
    </span>
  );
}

function offerToJoin(session: TableSession): void {
  import('../voice').then(
    ({ askToJoin }) => askToJoin(session),
    () => toast('Voice did not load. Reload the page to try again.'),
  );
}

export function VoiceButton({ session }: { session: TableSession }) {
  const { voice } = session;
  const joined = voice.conference.value !== null;
  const count = voice.voices.value.length;
  const label = count > 0 ? `Voice, ${count} joined` : 'Voice';
  return (
    <button
      type="button"
      class="button quiet tool voice-button"
      aria-label={label}
      aria-pressed={joined}
      title={joined ? 'Leave voice' : 'Join voice'}
      onClick={() => (joined ? voice.leave() : offerToJoin(session))}
    >
      <Headset size={17} />
      <span>Voice</span>
      {count > 0 && <b class="voice-count">{count}</b>}
    </button>
  );
}
