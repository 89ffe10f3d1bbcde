/** Games among the library's parcels: those in the public box, and those that I have published. */
import { Dices } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Publication } from '../../protocol';
import { openOverlay } from '../../ui/overlays';
import { Time } from '../../ui/Time';
import { reported, toast } from '../../ui/toast';
import { publishing } from './api';
import { ReviewDialog } from './ReviewDialog';
import { askForReason, askToWithdraw, outcomeOf, withdraw } from './standing';

function Row(props: { publication: Publication; who: string; children: ComponentChildren }) {
  const { name, time, reason } = props.publication;
  return (
    <li class="parcel">
      <Dices size={26} strokeWidth={1.5} />
      <div class="grow">
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p class="hint">
          <bdi>{props.who}</bdi> · A game · <Time time={time} />
        </p>
        {reason && <q>{reason}</q>}
      </div>
      <div class="row end">{props.children}</div>
    </li>
  );
}

export function SubmissionRow({ publication }: { publication: Publication }) {
  const { name, by } = publication;
  // An answer names the version that was seen, so that a later one is never approved unread.
  const seen = useRef(publication);
  function look() {
    seen.current = publication;
    openOverlay((close) => <ReviewDialog publication={publication} onClose={close} />);
  }
  const decline = () =>
    askForReason({
      verb: 'Decline',
      name,
      author: by.name,
      run: (reason) => publishing.decline(seen.current, reason),
    });
  const approve = () => publishing.accept(seen.current).then(() => toast(`Now public: ${name}`));
  return (
    <Row publication={publication} who={`From ${by.name}`}>
      <button type="button" class="button quiet" onClick={look}>
        Look inside
      </button>
      <button type="button" class="button" onClick={decline}>
        Decline…
      </button>
      <button type="button" class="button primary" onClick={() => reported(approve())}>
        Approve
      </button>
    </Row>
  );
}

export function PublishedRow({ publication }: { publication: Publication }) {
  const { id, name, kind, version, people } = publication;
  const { words, look } = outcomeOf(publication);
  const to = kind === 'shared' ? people.map((each) => each.name).join(', ') : 'the public box';
  return (
    <Row publication={publication} who={`To ${to || 'nobody'}`}>
      <b class={`outcome ${look}`}>{words}</b>
      <button
        type="button"
        class="button"
        onClick={() => (version ? askToWithdraw(id, name) : reported(withdraw(id)))}
      >
        {version ? 'Withdraw' : 'Clear'}
      </button>
    </Row>
  );
}
