/** Asking for the microphone, and saying why it cannot be had. */

const NOT_SECURE =
  'Browsers give the microphone only to pages on HTTPS, and this one is not. Whoever runs this server can set that up.';

const REASONS: Record<string, string> = {
  NotAllowedError:
    'Your browser was not allowed to use the microphone. Allow it in the site’s settings, beside the address, and try again.',
  NotFoundError: 'No microphone was found. Plug one in and try again.',
  NotReadableError: 'The microphone would not start. Another program may be using it.',
};

/** Why it is no use asking, or null. */
export function microphoneBarrier(): string | null {
  return isSecureContext ? null : NOT_SECURE;
}

/** The track starts silent. It rejects with a message for the player. */
export async function openMicrophone(): Promise<MediaStreamTrack> {
  try {
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
    const [track] = (await navigator.mediaDevices.getUserMedia({ audio })).getAudioTracks();
    if (!track) throw new DOMException('', 'NotFoundError');
    track.enabled = false;
    return track;
  } catch (error) {
    const { name, message } = error as Error;
    throw new Error(
      microphoneBarrier() ?? REASONS[name] ?? `The microphone would not start: ${message}`,
    );
  }
}
