import { api } from '../net/api';
import { ColourPicker } from '../people/ColourPicker';
import type { Me } from '../protocol';
import { Doorway } from '../ui/Doorway';
import { Form, SubmitButton } from '../ui/Form';
import { TextField } from '../ui/fields';
import { readIdentity } from './forms';
import { Masthead } from './Masthead';
import { become } from './session';

/** A first visit's two questions. */
export function Introduction({ me }: { me: Me }) {
  return (
    <main class="page">
      <Doorway title="How should we know you?" banner={<Masthead />}>
        <p>Your name and colour mark your pointer and your chat. You can change them any time.</p>
        <Form
          onSubmit={(field) => become(api.changeProfile(readIdentity(field)))}
          footer={<SubmitButton>Let’s play</SubmitButton>}
        >
          <TextField label="Display name" name="nick" initial={me.nick} focused />
          <ColourPicker initial={me.colour} />
        </Form>
      </Doorway>
    </main>
  );
}
