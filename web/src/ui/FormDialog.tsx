import type { ComponentChildren } from 'preact';
import { Dialog } from './Dialog';
import { type Fields, Form, FormButtons } from './Form';

interface FormDialogProps {
  title: string;
  /** The label of the button that submits. */
  verb: string;
  /** If it rejects, the dialog stays and says why. */
  onSubmit(field: Fields, form: HTMLFormElement): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that is one form, and closes once that has gone through. */
export function FormDialog({ title, verb, onSubmit, onClose, children }: FormDialogProps) {
  const buttons = <FormButtons verb={verb} onCancel={onClose} />;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={onSubmit} onDone={onClose} footer={buttons}>
        {children}
      </Form>
    </Dialog>
  );
}
