/** The inbox, what I have sent, and the moderators' public box. */
import { Inbox, Package, Send, ShieldCheck } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { me } from '../../account/session';
import { call } from '../../net/api';
import { TextField } from '../../ui/fields';
import { openOverlay } from '../../ui/overlays';
import { EmptyState } from '../../ui/status';
import { Time } from '../../ui/Time';
import { reported, toast } from '../../ui/toast';
import { countOf } from '../../views/tabletop/items';
import { PublishedRow, SubmissionRow } from '../../workshop/publishing/rows';
import { ask, askForFolder } from './dialogs';
import { Moderators } from './Moderators';
import { ParcelDialog } from './ParcelDialog';
import { noteAnswersSeen, type Parcel, parcels } from './parcels';
import { refreshPublic } from './public';
import { TOP } from './shelf';
import { refreshLibrary } from './store';

function askToAccept({ id, name }: Parcel): void {
  askForFolder({ title: `Accept ${name}`, verb: 'Accept', initial: TOP }, async (drawer) => {
    await call('POST', `parcels/${id}/accept`, { drawer });
    await refreshLibrary();
    toast(`Added to your library: ${name}`);
  });
}

async function approve({ id, name }: Parcel): Promise<void> {
  await call('POST', `parcels/${id}/accept`, {});
  await refreshPublic();
  toast(`Now public: ${name}`);
}

function askToDecline({ id, name, from }: Parcel): void {
  ask(
    {
      title: `Decline ${name}?`,
      verb: 'Decline',
      onSubmit: (field) =>
        call('POST', `parcels/${id}/decline`, { reason: field('reason').trim() }),
    },
    <TextField label="Reason" name="reason" hint={`Optional. ${from} will see it.`} optional />,
  );
}

function Button(props: { look?: string; run(): unknown; children: string }) {
  return (
    <button type="button" class={`button ${props.look ?? ''}`} onClick={() => void props.run()}>
      {props.children}
    </button>
  );
}

function ParcelRow(props: { parcel: Parcel; who: string; children: ComponentChildren }) {
  const { parcel } = props;
  const look = () => openOverlay((close) => <ParcelDialog parcel={parcel} onClose={close} />);
  return (
    <li class="parcel">
      <Package size={26} strokeWidth={1.5} />
      <div class="grow">
        <h3>
          <bdi>{parcel.name}</bdi>
        </h3>
        <p class="hint">
          <bdi>{props.who}</bdi> · {countOf(parcel.items, 'item')} · <Time time={parcel.time} />
        </p>
        {parcel.reason && <q>{parcel.reason}</q>}
      </div>
      <div class="row end">
        {parcel.state === 'waiting' && (
          <Button look="quiet" run={look}>
            Look inside
          </Button>
        )}
        {props.children}
      </div>
    </li>
  );
}

function Waiting({ list }: { list: Parcel[] }) {
  return (
    <ul class="parcels">
      {list.map((parcel) => (
        <ParcelRow key={parcel.id} parcel={parcel} who={`From ${parcel.from}`}>
          <Button run={() => askToDecline(parcel)}>Decline…</Button>
          {parcel.to ? (
            <Button look="primary" run={() => askToAccept(parcel)}>
              Accept…
            </Button>
          ) : (
            <Button look="primary" run={() => reported(approve(parcel))}>
              Approve
            </Button>
          )}
        </ParcelRow>
      ))}
    </ul>
  );
}

function ParcelPage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="library-main parcel-page" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function InboxPage() {
  const { inbox } = parcels.value;
  return (
    <ParcelPage title="Inbox">
      <p>
        People can send you things by your account name, <b>{me.value?.name}</b>.
      </p>
      {inbox.length > 0 ? (
        <Waiting list={inbox} />
      ) : (
        <EmptyState icon={Inbox}>Nothing is waiting.</EmptyState>
      )}
    </ParcelPage>
  );
}

function outcomeOf({ state, to }: Parcel): string {
  return { waiting: 'Waiting', accepted: to ? 'Accepted' : 'Approved', declined: 'Declined' }[
    state
  ];
}

export function SentPage({ active }: { active: boolean }) {
  const { sent, published } = parcels.value;
  const count = sent.length + published.length;
  useEffect(() => {
    if (active && count > 0) noteAnswersSeen();
  }, [sent, published, active]);
  return (
    <ParcelPage title="Sent">
      {count === 0 && (
        <EmptyState icon={Send}>
          Choose Send in the menu of an item or a folder. The answer shows here.
        </EmptyState>
      )}
      <ul class="parcels">
        {published.toReversed().map((each) => (
          <PublishedRow key={each.game} publication={each} />
        ))}
        {sent.map((parcel) => (
          <ParcelRow key={parcel.id} parcel={parcel} who={`To ${parcel.to ?? 'the public box'}`}>
            <b class={`outcome ${parcel.state}`}>{outcomeOf(parcel)}</b>
            <Button run={() => reported(call('DELETE', `parcels/${parcel.id}`))}>
              {parcel.state === 'waiting' ? 'Take back' : 'Clear'}
            </Button>
          </ParcelRow>
        ))}
      </ul>
    </ParcelPage>
  );
}

export function BoxPage() {
  const { box, submitted = [] } = parcels.value;
  return (
    <ParcelPage title="Public box">
      <p>What a moderator approves appears in everybody’s library and drawers, or lobby.</p>
      {submitted.length > 0 && (
        <ul class="parcels">
          {submitted.map((each) => (
            <SubmissionRow key={each.game} publication={each} />
          ))}
        </ul>
      )}
      {box?.length ? (
        <Waiting list={box} />
      ) : (
        submitted.length === 0 && (
          <EmptyState icon={ShieldCheck}>
            {box ? 'Nothing is waiting.' : 'Only moderators can see what is waiting.'}
          </EmptyState>
        )
      )}
      {box && <Moderators />}
    </ParcelPage>
  );
}
