/** The frame of a page about one mode, which is chosen where a draft has several. */
import { FileQuestion } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { EmptyState } from '../../ui/status';
import type { OpenDraft } from '../draft';
import { type ModeFiles, modesOf } from './files/modes';
import './forms/sheet.css';
import './pages.css';

export interface ModeProps {
  draft: OpenDraft;
  mode: ModeFiles;
}

interface ModePageProps {
  draft: OpenDraft;
  title: string;
  Content: ComponentType<ModeProps>;
}

export function ModePage({ draft, title, Content }: ModePageProps) {
  const modes = modesOf(draft);
  const [chosen, setChosen] = useState<string>();
  const open = draft.shown.peek()?.path ?? '';
  const mode =
    modes.find(({ folder }) => folder === chosen) ??
    modes.findLast(({ folder }) => open.startsWith(folder)) ??
    modes[0];
  return (
    <>
      <div class="desk-bar">
        <h2 class="grow">{title}</h2>
        {modes.length > 1 && (
          <select
            class="field mode-choice"
            aria-label="Mode"
            value={mode?.folder}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {modes.map(({ folder, name }) => (
              <option key={folder} value={folder}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
      <div class="desk-work sheet-frame">
        {mode ? (
          <Content key={mode.folder} draft={draft} mode={mode} />
        ) : (
          <EmptyState icon={FileQuestion}>No env file sets ENTITY_TYPE_CONFIG_FOLDER.</EmptyState>
        )}
      </div>
    </>
  );
}
