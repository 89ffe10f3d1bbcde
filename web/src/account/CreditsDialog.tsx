import type { ComponentChildren } from 'preact';
import { Dialog } from '../ui/Dialog';
import type { Closable } from '../ui/overlays';

function Link({ to, children }: { to: string; children: ComponentChildren }) {
  return (
    <a href={to} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** The licence of the game icons asks that those who see them are told who made them. */
export function CreditsDialog({ onClose }: Closable) {
  return (
    <Dialog title="Credits" onClose={onClose}>
      <div class="credits">
        <p>
          The figures on soldiers, heroes, monsters, poker dice and the coin are by Lorc, Delapouite
          and the other artists of <Link to="https://game-icons.net">game-icons.net</Link>,
          recoloured and used under{' '}
          <Link to="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Link>.
        </p>
        <p>
          The playing cards are by <Link to="https://www.me.uk/cards/">Adrian Kennard</Link> (CC0).
        </p>
        <p>
          The interface uses <Link to="https://lucide.dev">Lucide</Link> (ISC),{' '}
          <Link to="https://preactjs.com">Preact</Link> and Kazuhiko Arase’s{' '}
          <Link to="https://github.com/kazuhikoarase/qrcode-generator">QR code generator</Link>{' '}
          (MIT). The workshop adds <Link to="https://codemirror.net">CodeMirror</Link> and
          jsonc-parser (MIT), and <Link to="https://github.com/kpdecker/jsdiff">jsdiff</Link> (BSD).
        </p>
      </div>
    </Dialog>
  );
}
