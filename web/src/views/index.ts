import type { FunctionComponent } from 'preact';
import type { ViewProps } from './view';

export type EngineView = FunctionComponent<ViewProps>;

/** Each engine's view is downloaded when a table first needs it. */
const VIEWS: Record<string, () => Promise<{ View: EngineView }>> = {
  script: () => import('./script'),
  story: () => import('./story'),
  tabletop: () => import('./tabletop'),
  tactics: () => import('./tactics'),
};

/** Rejects if the engine is unknown or the download fails. */
export async function loadView(engine: string): Promise<EngineView> {
  const load = VIEWS[engine];
  if (!load) throw new Error(`No view for the engine ${engine}`);
  return (await load()).View;
}
