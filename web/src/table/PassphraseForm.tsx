import { openTable } from '../app/tabs';
import { api } from '../net/api';
import { type Fields, Form } from '../ui/Form';
import { TextField } from '../ui/fields';

async function join(field: Fields, form: HTMLFormElement): Promise<void> {
  openTable(await api.findTable(field('passphrase').trim()));
  form.reset();
}

/** Finds the table that has a passphrase, and goes in. */
export function PassphraseForm({ label }: { label: string }) {
  return (
    <Form onSubmit={join}>
      <TextField label={label} name="passphrase">
        <button type="submit" class="button">
          Join
        </button>
      </TextField>
    </Form>
  );
}
