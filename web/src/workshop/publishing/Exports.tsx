/** A draft's ways off this server. */
import { Download, GitCommitHorizontal, GitPullRequestArrow } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { me } from '../../account/session';
import { type Fields, Form } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { useFetched } from '../../ui/fetched';
import { FieldRow, TextField } from '../../ui/fields';
import { offerFile } from '../../ui/offer-file';
import { openOverlay } from '../../ui/overlays';
import { recall, remember } from '../../ui/storage';
import { Time } from '../../ui/Time';
import type { OpenDraft } from '../draft';
import { type CommitWords, publishing } from './api';

const SHORT_HASH = 7;

function recalled(name: string): string | undefined {
  const value = recall('localStorage', `commit.${me.peek()?.id}.${name}`);
  return typeof value === 'string' ? value : undefined;
}

function readWords(field: Fields): CommitWords {
  for (const name of ['author', 'email']) {
    remember('localStorage', `commit.${me.peek()?.id}.${name}`, field(name));
  }
  return { message: field('message'), author: field('author'), email: field('email') };
}

function WordFields() {
  const id = useId();
  return (
    <>
      <FieldRow id={id} label="Message" hint="Its first line says what you changed.">
        <textarea
          id={id}
          class="field publish-message"
          name="message"
          rows={3}
          aria-describedby={`${id}-hint`}
          required
        />
      </FieldRow>
      <TextField
        label="Author"
        name="author"
        initial={recalled('author')}
        placeholder={me.value?.name}
        optional
      />
      <TextField
        label="E-mail address"
        name="email"
        initial={recalled('email')}
        hint="Optional. Whoever reads the commit sees it."
        optional
      />
    </>
  );
}

interface CommitQuestion {
  title: string;
  verb: string;
  first: ComponentChildren;
  run(words: CommitWords, field: Fields): Promise<unknown>;
}

function askForCommit({ title, verb, first, run }: CommitQuestion): void {
  openOverlay((close) => (
    <FormDialog
      title={title}
      verb={verb}
      onSubmit={(field) => run(readWords(field), field)}
      onClose={close}
    >
      {first}
      <WordFields />
    </FormDialog>
  ));
}

function askForPatch(draft: OpenDraft, parent: string): void {
  askForCommit({
    title: 'Download a commit',
    verb: 'Download',
    first: (
      <p>
        It follows commit <code>{parent.slice(0, SHORT_HASH)}</code>. Apply it to a clone with{' '}
        <code>git am FILE</code>.
      </p>
    ),
    run: (words) => publishing.patch(draft.id, words).then(offerFile),
  });
}

function branchFor(title: string): string {
  const words = `${me.peek()?.name} ${title}`.normalize('NFKD').toLowerCase();
  return `toybox/${(words.match(/[a-z0-9]+/g) ?? ['draft']).slice(0, 4).join('-')}`;
}

function askToPush(draft: OpenDraft, last: string | undefined, onPushed: () => void): void {
  askForCommit({
    title: 'Push a branch',
    verb: 'Push',
    first: (
      <TextField
        label="Branch"
        name="branch"
        initial={last ?? branchFor(draft.card.peek().name)}
        hint="A new one, or one that this draft pushed, whose commit is then replaced."
      />
    ),
    run: (words, field) => publishing.push(draft.id, words, field('branch').trim()).then(onPushed),
  });
}

export function Exports({ draft, ready }: { draft: OpenDraft; ready: boolean }) {
  const git = draft.card.value.from?.git;
  const [pushes, setPushes] = useState(0);
  const { value: remote } = useFetched(
    async () => git && publishing.branches(draft.id),
    String(pushes),
  );
  const push = () => askToPush(draft, remote?.branches[0]?.name, () => setPushes(pushes + 1));
  return (
    <section class="stack" aria-label="Take it elsewhere">
      <h3>Take it elsewhere</h3>
      <Form onSubmit={() => publishing.zip(draft.id).then(offerFile)}>
        <div class="row publish-standing">
          <button type="submit" class="button">
            <Download size={16} />
            Download a zip
          </button>
          {git && (
            <button type="button" class="button" onClick={() => askForPatch(draft, git.commit)}>
              <GitCommitHorizontal size={16} />
              Download a commit…
            </button>
          )}
          {remote?.mayPush && (
            <button type="button" class="button" disabled={!ready} onClick={push}>
              <GitPullRequestArrow size={16} />
              Push a branch…
            </button>
          )}
        </div>
      </Form>
      {remote?.branches.map(({ name, commit, time }) => (
        <p key={name} class="hint" role="status">
          Pushed <code>{commit.slice(0, SHORT_HASH)}</code> to <code>{name}</code> ·{' '}
          <Time time={time} />
        </p>
      ))}
    </section>
  );
}
