/** Under the table's header while I am in voice: who else is, and my controls. */
import { Hand, Mic, MicOff, PhoneOff, Volume2, VolumeX } from 'lucide-preact';
import { Avatar } from '../people/Avatar';
import { Nick } from '../people/Name';
import type { Voice } from '../protocol';
import { VoiceMark } from '../table/VoiceMarks';
import { IconButton } from '../ui/IconButton';
import { opensMenu } from '../ui/overlays';
import { reported } from '../ui/toast';
import type { Conference } from './conference';
import { openMicrophone } from './microphone';
import { TALK_KEY } from './talk-key';

interface Props {
  conference: Conference;
}

function Speaker({ conference, voice }: Props & { voice: Voice }) {
  const { session } = conference;
  const person = session.person(voice.by);
  if (!person) return null;
  const look = `voice-chip ${conference.stateOf(voice)}`;
  const face = (
    <>
      <Avatar person={person} />
      <span class="clipped">
        <Nick person={person} />
      </span>
      <VoiceMark session={session} person={person.id} />
    </>
  );
  if (voice.number === conference.number.value) return <span class={look}>{face}</span>;

  const run = () => conference.toggleSilence(person.id);
  const entry = conference.silenced.value.includes(person.id)
    ? { label: `Hear ${person.nick} again`, icon: Volume2, run }
    : { label: `Silence ${person.nick} for me`, icon: VolumeX, run };
  return (
    <button type="button" class={look} {...opensMenu(`${person.nick} in voice`, [entry])}>
      {face}
    </button>
  );
}

function TalkButton({ conference }: Props) {
  const release = () => conference.hold(false);
  function followKey(event: KeyboardEvent) {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    conference.hold(event.type === 'keydown');
  }
  return (
    <button
      type="button"
      class="button voice-talk"
      aria-pressed={conference.sending.value}
      aria-keyshortcuts={TALK_KEY}
      disabled={conference.muted.value}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        conference.hold(true);
      }}
      onLostPointerCapture={release}
      // Leaves the focus, and a phone's keyboard, where they are.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={followKey}
      onKeyUp={followKey}
      onBlur={release}
    >
      Hold to talk
      <kbd aria-hidden>{TALK_KEY}</kbd>
    </button>
  );
}

function MicrophoneControls({ conference }: Props) {
  const muted = conference.muted.value;
  const pushToTalk = conference.pushToTalk.value;
  if (!conference.microphone.value) {
    const start = () =>
      reported(openMicrophone().then((track) => conference.changeMicrophone(track)));
    return (
      <button type="button" class="button" onClick={start}>
        <Mic size={17} />
        Use my microphone
      </button>
    );
  }
  return (
    <>
      {pushToTalk && <TalkButton conference={conference} />}
      <button type="button" class="button voice-mute" onClick={() => conference.toggleMute()}>
        {muted ? <MicOff size={17} /> : <Mic size={17} />}
        {muted ? 'Unmute' : 'Mute'}
      </button>
      <IconButton
        icon={Hand}
        label="Push to talk"
        aria-pressed={pushToTalk}
        onClick={() => conference.setPushToTalk(!pushToTalk)}
      />
    </>
  );
}

function Unreachable({ conference }: Props) {
  const { session } = conference;
  const lost = session.voice.voices.value.filter(
    (voice) => conference.stateOf(voice) === 'unreachable',
  );
  if (lost.length === 0) return null;
  const names = lost.flatMap(({ by }) => session.person(by)?.nick ?? []);
  const advice = conference.hasRelay
    ? 'Even this server’s relay did not get through, so try another network.'
    : 'Whoever runs this server can get round that with a TURN relay.';
  function tryAgain() {
    for (const voice of lost) conference.redial(voice);
  }
  return (
    <div class="row advice voice-trouble" role="alert">
      <p class="grow">
        <strong>{new Intl.ListFormat('en').format(names)} cannot be reached.</strong> A router or
        firewall is probably in the way. {advice}
      </p>
      <button type="button" class="button" onClick={tryAgain}>
        Try again
      </button>
    </div>
  );
}

export function VoiceBar({ conference }: Props) {
  const voices = conference.session.voice.voices.value;
  return (
    <section class="voice-bar" aria-label="Voice">
      {conference.number.value === null ? (
        <p class="hint voice-people" role="status">
          Connecting to voice…
        </p>
      ) : (
        <ul class="voice-people" aria-label="In voice">
          {voices.map((voice) => (
            <li key={voice.number}>
              <Speaker conference={conference} voice={voice} />
            </li>
          ))}
        </ul>
      )}
      <div class="voice-controls">
        <MicrophoneControls conference={conference} />
        <IconButton
          icon={PhoneOff}
          label="Leave voice"
          class="danger"
          onClick={() => conference.leave()}
        />
      </div>
      <Unreachable conference={conference} />
    </section>
  );
}
