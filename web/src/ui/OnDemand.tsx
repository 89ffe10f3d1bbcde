import type { ComponentChildren } from 'preact';
import { Problem } from './Form';
import { useFetched } from './fetched';
import { Loading } from './status';

interface OnDemandProps<Part> {
  /** As in "Opening Toymaker…". */
  name: string;
  load(): Promise<Part>;
  children(part: Part): ComponentChildren;
}

/** Shows a part of the client that is downloaded when it is first wanted. */
export function OnDemand<Part>({ name, load, children }: OnDemandProps<Part>) {
  const { value: part, problem } = useFetched(load);
  if (part) return <>{children(part)}</>;
  if (problem) return <Problem message={`Could not load ${name}. Reload the page to try again.`} />;
  return <Loading>Opening {name}…</Loading>;
}
