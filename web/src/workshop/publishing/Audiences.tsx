/** Who can play a draft: named people, and by way of the moderators everybody. */
import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Publication } from '../../protocol';
import { parcels, refreshParcels } from '../../toymaker/library/parcels';
import { type Fields, Form, Problem } from '../../ui/Form';
import { TextField } from '../../ui/fields';
import { IconButton } from '../../ui/IconButton';
import { Time } from '../../ui/Time';
import { reported } from '../../ui/toast';
import type { OpenDraft } from '../draft';
import { publishing } from './api';
import { askToWithdraw, outcomeOf, withdraw } from './standing';

interface AudienceProps {
  draft: OpenDraft;
  /** False while it cannot be published. */
  ready: boolean;
}

function publicationOf(draft: OpenDraft, kind: Publication['kind']): Publication | undefined {
  return parcels.value.published.find((each) => each.draft === draft.id && each.kind === kind);
}

function isCurrent(draft: OpenDraft, publication?: Publication): boolean {
  const game = draft.game.value;
  return !!publication && publication.version === game?.version && game.errors.length === 0;
}

interface StandingProps {
  draft: OpenDraft;
  publication: Publication;
  children?: ComponentChildren;
}

function Standing({ draft, publication, children }: StandingProps) {
  const { id, name, version, time, reason } = publication;
  const { words, look } = outcomeOf(publication);
  return (
    <div class="row publish-standing">
      <div class="grow">
        <p>
          <b class={look}>{words}</b>{' '}
          <span class="hint">
            <Time time={time} />
            {version && !isCurrent(draft, publication) && ' · The draft has changed since.'}
          </span>
        </p>
        {reason && <q dir="auto">{reason}</q>}
      </div>
      {children}
      <button
        type="button"
        class="button quiet"
        onClick={() => (version ? askToWithdraw(id, name) : reported(withdraw(id)))}
      >
        {version ? 'Withdraw' : 'Clear'}
      </button>
    </div>
  );
}

interface PeopleProps {
  shared: Publication;
  attempt(change: Promise<unknown>): void;
}

function People({ shared: { id, people }, attempt }: PeopleProps) {
  function leaveOut(name: string) {
    const rest = people.map((person) => person.name).filter((other) => other !== name);
    return rest.length > 0 ? publishing.setPeople(id, rest).then(refreshParcels) : withdraw(id);
  }
  return (
    <ul class="publish-people" aria-label="Shared with">
      {people.map(({ name }) => (
        <li key={name}>
          <bdi>{name}</bdi>
          <IconButton
            icon={X}
            label={`Stop sharing with ${name}`}
            onClick={() => attempt(leaveOut(name))}
          />
        </li>
      ))}
    </ul>
  );
}

export function Sharing({ draft, ready }: AudienceProps) {
  const shared = publicationOf(draft, 'shared');
  const names = shared?.people.map(({ name }) => name) ?? [];
  const update = (people: string[]) => publishing.share(draft.id, people).then(refreshParcels);

  const [problem, setProblem] = useState<string>();

  function attempt(change: Promise<unknown>) {
    setProblem(undefined);
    change.catch((error: Error) => setProblem(error.message));
  }

  async function add(field: Fields, form: HTMLFormElement) {
    const typed = field('people').split(/[\s,;]+/);
    const people = [...names, ...typed.filter(Boolean)];
    await (shared ? publishing.setPeople(shared.id, people).then(refreshParcels) : update(people));
    form.reset();
  }

  return (
    <section class="stack" aria-label="With friends">
      <h3>With friends</h3>
      {shared && (
        <Standing draft={draft} publication={shared}>
          {ready && names.length > 0 && !isCurrent(draft, shared) && (
            <button type="button" class="button primary" onClick={() => attempt(update(names))}>
              Update
            </button>
          )}
        </Standing>
      )}
      {shared && <People shared={shared} attempt={attempt} />}
      <Problem message={problem} />
      <Form onSubmit={add}>
        <TextField
          label="Account names"
          name="people"
          hint="Put commas between them. They can play this version and copy it, but not see your draft."
        >
          <button type="submit" class="button" disabled={!ready && !shared}>
            Share
          </button>
        </TextField>
      </Form>
    </section>
  );
}

export function Submitting({ draft, ready }: AudienceProps) {
  const approved = publicationOf(draft, 'public');
  const submitted = publicationOf(draft, 'submitted');
  const isNew = !isCurrent(draft, approved) && !isCurrent(draft, submitted);
  return (
    <section class="stack" aria-label="With everybody">
      <h3>With everybody</h3>
      {approved && <Standing draft={draft} publication={approved} />}
      {submitted && <Standing draft={draft} publication={submitted} />}
      {isNew && (
        <Form onSubmit={() => publishing.submit(draft.id).then(refreshParcels)}>
          <div class="row publish-standing">
            <p class="hint grow">A moderator looks at each version before it is in every lobby.</p>
            <button type="submit" class="button" disabled={!ready}>
              {approved?.version || submitted?.version
                ? 'Submit this version'
                : 'Submit to the public box'}
            </button>
          </div>
        </Form>
      )}
    </section>
  );
}
