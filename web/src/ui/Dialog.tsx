import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { IconButton } from './IconButton';
import { useModal } from './modal';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const titleId = useId();
  return (
    <dialog class="dialog" aria-labelledby={titleId} {...useModal(onClose)}>
      <div class="dialog-sheet">
        <h2 id={titleId}>{title}</h2>
        <div class="dialog-body">{children}</div>
        {/* Last, so that the first control of the body takes the focus. */}
        <IconButton icon={X} label="Close" class="dialog-close" onClick={onClose} />
      </div>
    </dialog>
  );
}
