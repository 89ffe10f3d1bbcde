import { Check, Copy, RefreshCw } from 'lucide-preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { insist } from '../../net/socket';
import type { TableInfo } from '../../protocol';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { FieldRow } from '../../ui/fields';
import type { Closable } from '../../ui/overlays';
import { QrCode } from '../../ui/QrCode';
import type { TableSession } from '../session';
import { useReach } from './reach';

/** The clipboard API is missing on plain http, where the old command still works. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

function CopyField({ label, about, link }: { label: string; about: string; link: string }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  // The link changes when the server has said where friends can reach it.
  useLayoutEffect(() => {
    if (document.activeElement === input.current) input.current?.select();
  }, [link]);

  async function copy() {
    if (input.current && (await copyFrom(input.current))) setCopied(link);
  }

  return (
    <FieldRow id={id} label={label} hint={about}>
      <input
        ref={input}
        id={id}
        class="field"
        readOnly
        aria-describedby={`${id}-hint`}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button
        type="button"
        class="button primary"
        aria-label={`Copy the ${label.toLowerCase()}`}
        onClick={copy}
      >
        {copied === link ? <Check size={16} /> : <Copy size={16} />}
        <span role="status">{copied === link ? 'Copied' : 'Copy'}</span>
      </button>
    </FieldRow>
  );
}

function aboutPlainAddress({ access, locked, rules }: TableInfo): string {
  if (locked) return 'Whoever opens it will need the passphrase.';
  if (access === 'invite') return 'Whoever opens it knocks, and the host decides.';
  if (rules?.openSeats) return 'Whoever opens it gets a seat, if one is free.';
  return 'Only the host has the links that give a seat.';
}

function ScanToJoin({
  address,
  invitations,
}: { address: string } & Pick<TableInfo, 'invitations'>) {
  const [purpose, setPurpose] = useState<'play' | 'watch'>('play');
  const other = purpose === 'play' ? 'watch' : 'play';
  const title = `Scan to ${invitations ? purpose : 'join'}`;
  const link = invitations ? `${address}#${invitations[purpose]}` : address;
  return (
    <div class="invite-scan">
      <QrCode text={link} label={`QR code: ${title.toLowerCase()}`} />
      <div class="stack tight">
        <strong>{title}</strong>
        <p class="hint">
          Point a phone’s camera at the code.
          {!address.startsWith(location.origin) && ' The phone must be on the same network.'}
        </p>
        {invitations && (
          <button type="button" class="button" onClick={() => setPurpose(other)}>
            Code to {other}
          </button>
        )}
      </div>
    </div>
  );
}

export function InviteDialog({ session, onClose }: { session: TableSession } & Closable) {
  const table = session.table.value;
  const { origin, note } = useReach();
  if (!table) return null;
  const address = `${origin ?? location.origin}/t/${table.id}`;
  const renew = () => insist(session.socket.request({ type: 'renew-invitations' }));

  return (
    <Dialog title="Invite friends" onClose={onClose}>
      <Form onSubmit={renew}>
        {table.invitations ? (
          <>
            <CopyField
              label="Link to play"
              about={`Whoever opens it gets a seat${table.rules ? ', if one is free' : ''}.`}
              link={`${address}#${table.invitations.play}`}
            />
            <CopyField
              label="Link to watch"
              about="They can see the table and chat, but not touch."
              link={`${address}#${table.invitations.watch}`}
            />
            <div class="row">
              <p class="hint grow">Shared too widely? New links make the old ones useless.</p>
              <button type="submit" class="button">
                <RefreshCw size={16} />
                Renew links
              </button>
            </div>
          </>
        ) : (
          <CopyField label="Table’s address" about={aboutPlainAddress(table)} link={address} />
        )}
        {origin && <ScanToJoin address={address} invitations={table.invitations} />}
        {table.access === 'private' ? (
          <p class="advice">This table is private, so links let nobody new in.</p>
        ) : (
          note
        )}
      </Form>
    </Dialog>
  );
}
