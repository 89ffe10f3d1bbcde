import { RotateCcw, X } from 'lucide-preact';
import { IconButton } from '../../../ui/IconButton';
import { nameOf } from '../../tree';
import { asText } from '../files/values';
import { useSheet } from './context';
import { inherited, resetAt, type Spot } from './spot';

export function FileLink({ file }: { file: string }) {
  const { draft, path } = useSheet();
  if (file === path) return <>this profile</>;
  return (
    <button type="button" class="sheet-link" title={file} onClick={() => draft.show(file)}>
      {nameOf(file)}
    </button>
  );
}

/** Where a value comes from, and the way back to what it would be without this file. */
export function Origin({ spot, label }: { spot: Spot; label: string }) {
  const { history } = useSheet();
  const below = inherited(spot);
  const reset = () => history.edit((root) => resetAt(root, spot));
  if (spot.own === undefined) {
    return (
      <span class="sheet-origin hint">
        {below && (
          <span class="clipped">
            from <FileLink file={below.file} />
          </span>
        )}
      </span>
    );
  }
  const was = typeof below?.value === 'object' ? '' : `${asText(below?.value)} in `;
  return (
    <span class="sheet-origin hint">
      {below && (
        <span class="clipped">
          over {was}
          <FileLink file={below.file} />
        </span>
      )}
      <IconButton
        icon={below ? RotateCcw : X}
        label={below ? `Inherit ${label}` : `Clear ${label}`}
        onClick={reset}
      />
    </span>
  );
}
