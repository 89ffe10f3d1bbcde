import { FormDialog } from './FormDialog';
import { openOverlay } from './overlays';

interface Question {
  title: string;
  consequence: string;
  /** The label of the button that goes ahead. */
  verb: string;
  /** If it rejects, the dialog stays and says why. */
  run(): Promise<unknown>;
}

/** Asks before doing something that is hard to take back. */
export function askFirst({ title, consequence, verb, run }: Question): void {
  openOverlay((close) => (
    <FormDialog title={title} verb={verb} onSubmit={run} onClose={close}>
      <p>{consequence}</p>
    </FormDialog>
  ));
}
