/** The workshop: `/workshop` lists my drafts, and `/workshop/ID` is the desk for one. */
import { useEffect, useMemo } from 'preact/hooks';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { Loading } from '../ui/status';
import { type DraftFiles, drafts } from './api';
import { Desk } from './Desk';
import { DraftList } from './DraftList';
import type { OpenDraft } from './draft';
import { hasUnsavedWork, openDraft } from './keeping';
import './workshop.css';

const REFRESH_MS = 15_000;

addEventListener('beforeunload', (event) => hasUnsavedWork() && event.preventDefault());

function useKeeping(draft: OpenDraft, active: boolean): void {
  useEffect(() => {
    void draft.settle();
    return () => void draft.settle();
  }, [draft]);

  useEffect(() => {
    if (!active) return;
    const refresh = () => document.hidden || draft.refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener('focus', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', refresh);
    };
  }, [draft, active]);
}

function Opened({ whole, active }: { whole: DraftFiles; active: boolean }) {
  const draft = useMemo(() => openDraft(whole), [whole]);
  useKeeping(draft, active);
  return <Desk draft={draft} active={active} />;
}

function Opening({ id, active }: { id: string; active: boolean }) {
  const { value, problem } = useFetched(() => drafts.files(Number(id)), id);
  if (value) return <Opened key={id} whole={value} active={active} />;
  return problem ? <Problem message={problem} /> : <Loading>Opening the draft…</Loading>;
}

export function Workshop({ path, active }: { path: string; active: boolean }) {
  if (/^\d+$/.test(path)) return <Opening id={path} active={active} />;
  return active ? <DraftList /> : null;
}
