/** What all the tactics editors share: the file as a value, what it inherits, and undo. */
import { FileWarning, Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { chordOf, isForSomethingElse } from '../../../ui/keys';
import { EmptyState } from '../../../ui/status';
import type { EditorProps } from '../../editors';
import { kindOf, schemaNamed } from '../../schemas';
import { FileHistory } from '../files/history';
import { jsonOf, settingsOf } from '../files/modes';
import { namesOf } from '../files/names';
import { layersUnder } from '../inheritance';
import { useCast } from '../outline';
import { SheetContext, useSheet } from './context';
import { rootSpot } from './spot';
import './sheet.css';

/** Keys that are pressed at the test table are not for an editor. */
export function useEditorKeys(commands: Record<string, () => void>): void {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const command = commands[chordOf(event)];
      const { target } = event;
      const isElsewhere = target instanceof Element && target.closest('.desk-bench');
      const isShown = document.querySelector<HTMLElement>('.sheet-frame')?.offsetParent;
      if (!command || isElsewhere || !isShown || isForSomethingElse(event)) return;
      event.preventDefault();
      command();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}

export function UndoButtons() {
  const { history } = useSheet();
  const [undo, redo] = [() => history.undo(), () => history.redo()];
  useEditorKeys({ 'Ctrl+Z': undo, 'Ctrl+Shift+Z': redo, 'Ctrl+Y': redo });
  return (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={!history.canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!history.canRedo} onClick={redo} />
    </>
  );
}

export function OpenSheet({
  draft,
  path,
  children,
}: EditorProps & { children: ComponentChildren }) {
  const settings = settingsOf(draft, path);
  const cast = useCast(draft, settings);
  const json = jsonOf(draft, path);
  const kind = kindOf(draft, path);
  if (!json || !kind) {
    const problem = draft.problems.value.find(({ file }) => file === path);
    return (
      <EmptyState icon={FileWarning}>
        This file is not sound JSON, so it cannot be shown here.{' '}
        <button
          type="button"
          class="sheet-link"
          onClick={() => draft.show(path, problem?.line ?? 1, problem?.column)}
        >
          Mend it as text
        </button>
      </EmptyState>
    );
  }

  const layers = layersUnder(draft, settings, { path, kind }, cast.outline?.layers);
  const root = rootSpot(schemaNamed(kind), json, layers, kind === 'map');
  const found = new Map<string | undefined, string[]>();
  function names(what: string | undefined): string[] {
    if (!found.has(what)) found.set(what, what ? namesOf(draft, path, settings, what) : []);
    return found.get(what) ?? [];
  }
  const history = FileHistory.of(draft, path);
  return (
    <SheetContext value={{ draft, path, settings, cast, history, json, root, names }}>
      <div class="sheet-frame">{children}</div>
    </SheetContext>
  );
}
