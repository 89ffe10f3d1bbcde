import { RefreshCw } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { insist } from '../../net/socket';
import type { TableInfo } from '../../protocol';
import { CopyField } from '../../ui/CopyField';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import type { Closable } from '../../ui/overlays';
import { QrCode } from '../../ui/QrCode';
import type { TableSession } from '../session';
import { useReach } from './reach';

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
