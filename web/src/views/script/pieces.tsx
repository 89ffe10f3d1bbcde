/** A script's windows over a tabletop, which is downloaded only for a game that has pieces. */
import type { ComponentChildren, FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ViewProps } from '../view';

type Props = ViewProps & { children: ComponentChildren };
type Download = { View: FunctionComponent<Props> } | 'waiting' | 'failed';

export function WithPieces(props: Props) {
  const [tabletop, setTabletop] = useState<Download>('waiting');
  useEffect(() => {
    import('../tabletop').then(setTabletop, () => setTabletop('failed'));
  }, []);
  if (typeof tabletop !== 'string') return <tabletop.View {...props} />;
  return (
    <div class="script felt" aria-busy={tabletop === 'waiting'}>
      {tabletop === 'failed' && (
        <p class="script-error" role="alert">
          The pieces could not be downloaded. Reload the page to try again.
        </p>
      )}
    </div>
  );
}
