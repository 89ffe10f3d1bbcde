import { useState } from 'preact/hooks';
import { api, type Ticket } from '../net/api';
import type { Site } from '../protocol';
import { Doorway } from '../ui/Doorway';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { GuestForm, RegisterForm, SignInForm } from './forms';
import { Masthead } from './Masthead';

type Way = 'guest' | 'signIn' | 'register';

const WAYS: Record<Way, { title: string; offer: string }> = {
  guest: { title: 'Pull up a chair', offer: 'Continue as a guest' },
  signIn: { title: 'Welcome back', offer: 'Sign in instead' },
  register: { title: 'Create your account', offer: 'Register' },
};

interface FrontDoorProps {
  site: Site;
  /** The table in the address, if any. */
  ticket: Ticket | null;
}

/** The ways in that this server allows, the likeliest first. */
function waysIn({ site, ticket }: FrontDoorProps): [Way, ...Way[]] {
  if (site.fresh) return ['register'];
  const register: Way[] = site.registration === 'open' ? ['register'] : [];
  const guests = site.guests === 'on' || (site.guests === 'invited' && ticket?.invitation);
  // Somebody who was sent an invitation is probably new here.
  if (!guests && ticket?.invitation && register.length > 0) return ['register', 'signIn'];
  if (!guests) return ['signIn', ...register];
  return ticket ? ['guest', 'signIn', ...register] : ['signIn', ...register, 'guest'];
}

function Invitation({ ticket }: { ticket: Ticket }) {
  const { value: table, problem } = useFetched(() => api.previewTable(ticket.table), ticket.table);
  if (!table) return <p>{problem ?? 'Looking for the table…'}</p>;
  return (
    <p class="invitation">
      <bdi>{table.host}</bdi> {ticket.invitation ? 'invites you to' : 'is hosting'}{' '}
      <bdi>{table.name}</bdi>
      {table.game !== table.name && <span class="hint">{table.game}</span>}
    </p>
  );
}

export function FrontDoor({ site, ticket }: FrontDoorProps) {
  const ways = waysIn({ site, ticket });
  const [chosen, choose] = useState<Way>();
  const way = chosen && ways.includes(chosen) ? chosen : ways[0];
  const others = ways.filter((other) => other !== way);

  return (
    <main class="page">
      <Doorway title={WAYS[way].title} banner={<Masthead />}>
        {site.fresh && <p>This server is brand new. The first account is the administrator.</p>}
        <Problem message={site.banned} />
        {ticket && <Invitation ticket={ticket} />}
        {way === 'guest' && <GuestForm ticket={ticket} />}
        {way === 'signIn' && <SignInForm />}
        {way === 'register' && <RegisterForm />}
        {way === 'signIn' && others.length === 0 && (
          <p class="hint">
            This server takes no new accounts.
            {site.guests === 'invited' && ' To play as a guest, ask a host for an invitation link.'}
          </p>
        )}
        {others.length > 0 && (
          <div class="other-ways">
            {others.map((other) => (
              <button key={other} type="button" class="button quiet" onClick={() => choose(other)}>
                {WAYS[other].offer}
              </button>
            ))}
          </div>
        )}
      </Doorway>
    </main>
  );
}
