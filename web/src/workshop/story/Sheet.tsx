import type { ComponentChildren } from 'preact';
import { Problem } from '../../ui/Form';
import { Loading } from '../../ui/status';
import './story.css';

interface SheetProps {
  title: string;
  /** Goes beside the title. */
  tools?: ComponentChildren;
  problem?: string;
  /** Nothing, while it is being fetched. */
  children?: ComponentChildren;
}

/** A page about the story: a bar, and something large that scrolls both ways. */
export function Sheet({ title, tools, problem, children }: SheetProps) {
  return (
    <>
      <div class="desk-bar sheet-bar">
        <h2 class="grow">{title}</h2>
        {tools}
      </div>
      <Problem message={problem} />
      <div class="outline-sheet">
        {children ?? (!problem && <Loading>Reading the story…</Loading>)}
      </div>
    </>
  );
}
