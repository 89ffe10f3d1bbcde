import { type ComponentType, h } from 'preact';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { Loading } from '../ui/status';

interface LaterProps<Props> {
  load(): Promise<ComponentType<Props>>;
  props: Props;
}

/** A component whose code is fetched when it first appears. */
export function Later<Props extends object>({ load, props }: LaterProps<Props>) {
  const { value, problem } = useFetched(load);
  if (value) return h(value, props);
  if (problem) return <Problem message="That editor did not load. Reload the page to try again." />;
  return <Loading>Opening…</Loading>;
}
