/** The fields that say where an item is kept, for any form that saves one. */
import { useId } from 'preact/hooks';
import { FieldRow } from '../../ui/fields';
import { branchesOf, TOP, treeOf } from './shelf';
import { library } from './store';

interface FolderFieldProps {
  value: number | undefined;
  onChange(folder: number): void;
  label?: string;
  /** A folder that is not on offer, nor any inside it. */
  except?: number;
}

export function FolderField({ value, onChange, label = 'Folder', except }: FolderFieldProps) {
  const id = useId();
  const { folders } = library.value;
  const barred = except ? treeOf(folders, except) : new Set();
  return (
    <FieldRow id={id} label={label}>
      <select
        id={id}
        class="field"
        value={value ?? TOP}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        <option value={TOP}>My library</option>
        {branchesOf(folders)
          .filter((folder) => !barred.has(folder.id))
          .map((folder) => (
            <option key={folder.id} value={folder.id}>
              {folder.path.join(' / ')}
            </option>
          ))}
      </select>
    </FieldRow>
  );
}
