import { Lock } from 'lucide-preact';
import { useSitting } from '../sitting';

/** The latest things that the game has said. The frame logs and announces them all. */
export function Messages() {
  return (
    <div class="script-messages">
      {useSitting().messages.value.map(({ key, text, secret }) => (
        <p key={key} dir="auto">
          {secret && <Lock size={13} role="img" aria-hidden={false} aria-label="Only for you:" />}
          {text}
        </p>
      ))}
    </div>
  );
}
