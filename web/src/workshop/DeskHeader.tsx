import {
  ArrowLeft,
  FlaskConical,
  FolderTree,
  History,
  ListChecks,
  Pencil,
  Play,
  Send,
} from 'lucide-preact';
import { linkToPath } from '../app/address';
import { FormDialog } from '../ui/FormDialog';
import { TextField } from '../ui/fields';
import { IconButton } from '../ui/IconButton';
import { openOverlay } from '../ui/overlays';
import { drafts } from './api';
import type { OpenDraft } from './draft';
import { PublishDialog } from './publishing/PublishDialog';

const BENCHES = { History, Tests: ListChecks, Lab: FlaskConical, 'Try it': Play };

export type BenchName = keyof typeof BENCHES;

function describeSaving(draft: OpenDraft): { words: string; bad: boolean } {
  const unsaved = draft.unsaved.value;
  const stuck = unsaved.find((file) => file.rival || file.refusal);
  const trouble = draft.trouble.value;
  if (stuck) return { words: `${stuck.path} is not saved`, bad: true };
  if (trouble)
    return {
      words: `${unsaved.length > 0 ? 'Not saved yet' : 'Not checked'}. ${trouble}`,
      bad: true,
    };
  if (unsaved.length > 0) return { words: 'Saving…', bad: false };
  return { words: draft.checking.value || !draft.game.value ? 'Checking…' : 'Saved', bad: false };
}

function Saving({ draft }: { draft: OpenDraft }) {
  const { words, bad } = describeSaving(draft);
  return (
    <span class="hint clipped desk-saving" role={bad ? 'alert' : undefined} title={words}>
      {words}
    </span>
  );
}

function askToRename(draft: OpenDraft): void {
  openOverlay((close) => (
    <FormDialog
      title="Rename the draft"
      verb="Rename"
      onSubmit={(field) => drafts.rename(draft.id, field('name')).then(() => draft.refresh())}
      onClose={close}
    >
      <TextField
        label="Name"
        name="name"
        initial={draft.card.value.name}
        hint="Players see the name in game.json."
      />
    </FormDialog>
  ));
}

interface HeaderProps {
  draft: OpenDraft;
  bench: BenchName | null;
  onBench(name: BenchName): void;
  onFiles(): void;
}

export function DeskHeader({ draft, bench, onBench, onFiles }: HeaderProps) {
  const hasBots = Boolean(draft.game.value?.bots);
  const benches = (Object.keys(BENCHES) as BenchName[]).filter((name) => name !== 'Lab' || hasBots);
  return (
    <header class="desk-header">
      <div class="row grow desk-title">
        <a class="button quiet icon" title="All my drafts" {...linkToPath('/workshop')}>
          <ArrowLeft size={18} />
          <span class="visually-hidden">All my drafts</span>
        </a>
        <h1 class="clipped" dir="auto">
          {draft.card.value.name}
        </h1>
        <IconButton icon={Pencil} label="Rename the draft" onClick={() => askToRename(draft)} />
        <Saving draft={draft} />
      </div>
      <div class="row desk-tools">
        <IconButton icon={FolderTree} label="Files" class="desk-files-button" onClick={onFiles} />
        {benches.map((name) => {
          const Icon = BENCHES[name];
          return (
            <button
              key={name}
              type="button"
              class={name === 'Try it' ? 'button primary' : 'button quiet'}
              aria-label={name}
              aria-pressed={name === bench}
              onClick={() => onBench(name)}
            >
              <Icon size={16} />
              <span class={name === 'Try it' ? undefined : 'roomy'}>{name}</span>
            </button>
          );
        })}
        <button
          type="button"
          class="button"
          aria-label="Publish"
          onClick={() => openOverlay((close) => <PublishDialog draft={draft} onClose={close} />)}
        >
          <Send size={16} />
          <span class="roomy">Publish</span>
        </button>
      </div>
    </header>
  );
}
