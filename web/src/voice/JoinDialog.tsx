import { Headphones, Mic } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TableSession } from '../table/session';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Form';
import { Conference, prefersPushToTalk } from './conference';
import { microphoneBarrier, openMicrophone } from './microphone';
import { TALK_KEY } from './talk-key';

interface JoinDialogProps {
  session: TableSession;
  onClose(): void;
}

function describeCompany(session: TableSession): string {
  const names = session.voice.voices.value.flatMap(({ by }) => session.person(by)?.nick ?? []);
  if (names.length === 0) return 'Nobody is in voice yet. The table will see that you are.';
  return `${new Intl.ListFormat('en').format(names)} ${names.length > 1 ? 'are' : 'is'} in voice.`;
}

/** Opens the microphone and joins, unless the dialog has been closed meanwhile. */
function useJoining({ session, onClose }: JoinDialogProps) {
  const [step, setStep] = useState<'asking' | 'joining' | null>(null);
  const [problem, setProblem] = useState<string>();
  const attempts = useRef(0);
  useLayoutEffect(() => () => void attempts.current++, []);

  async function join(talks: boolean, pushToTalk: boolean) {
    const attempt = ++attempts.current;
    setProblem(undefined);
    try {
      setStep('asking');
      const microphone = talks ? await openMicrophone() : null;
      if (attempt !== attempts.current || session.socket.ended.value) {
        microphone?.stop();
        return;
      }
      setStep('joining');
      await new Conference(session).join(microphone, pushToTalk);
      onClose();
    } catch (error) {
      setProblem((error as Error).message);
      setStep(null);
    }
  }
  return { step, problem, join };
}

export function JoinDialog(props: JoinDialogProps) {
  const { step, problem, join } = useJoining(props);
  const [pushToTalk, setPushToTalk] = useState(prefersPushToTalk);
  const barrier = microphoneBarrier();
  return (
    <Dialog title="Join voice" onClose={props.onClose}>
      <div class="stack">
        <p>{describeCompany(props.session)}</p>
        <p class="hint">
          Sound goes from browser to browser, so everybody who joins voice here, now or later, can
          learn your network (IP) address. Those who stay out cannot. Toybox records nothing.
        </p>
        {barrier ? (
          <p class="advice">{barrier} You can still listen.</p>
        ) : (
          <label class="checkbox">
            <input
              type="checkbox"
              checked={pushToTalk}
              onChange={(event) => setPushToTalk(event.currentTarget.checked)}
            />
            Push to talk: heard only while I hold {TALK_KEY} or the button
          </label>
        )}
        <Problem message={problem} />
        {step === 'asking' && (
          <p role="status">Waiting for your browser to allow the microphone…</p>
        )}
        <div class="row end voice-ways">
          <button
            type="button"
            class={barrier ? 'button primary' : 'button'}
            disabled={step === 'joining'}
            onClick={() => join(false, pushToTalk)}
          >
            <Headphones size={17} />
            Listen only
          </button>
          {!barrier && (
            <button
              type="button"
              class="button primary"
              disabled={step === 'joining'}
              onClick={() => join(true, pushToTalk)}
            >
              <Mic size={17} />
              Join and talk
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
