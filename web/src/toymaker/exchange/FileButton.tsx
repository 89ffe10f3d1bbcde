import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { chooseFiles } from '../../looks/files';

interface FileButtonProps {
  icon: LucideIcon;
  /** Pictures, unless this says otherwise. */
  accept?: string;
  multiple?: boolean;
  primary?: boolean;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton(props: FileButtonProps) {
  return (
    <button
      type="button"
      class={props.primary ? 'button primary' : 'button'}
      onClick={() => chooseFiles(props.multiple ?? false, props.onFiles, props.accept)}
    >
      <props.icon size={16} />
      {props.children}
    </button>
  );
}
