/** The forms that give a person an account or a name. */
import type { ComponentChildren } from 'preact';
import { api, type Credentials, type Profile, type Ticket } from '../net/api';
import { ColourPicker } from '../people/ColourPicker';
import { type Fields, Form, SubmitButton } from '../ui/Form';
import { TextField } from '../ui/fields';
import { noteColourChoice, suggestedColour } from './colour';
import { become } from './session';

function readCredentials(field: Fields): Credentials {
  return { name: field('name').trim(), password: field('password') };
}

export function readIdentity(field: Fields): Profile {
  return { nick: field('nick').trim(), colour: field('colour') };
}

export function NewPasswordField({ label }: { label: string }) {
  return (
    <TextField
      label={label}
      name="password"
      secret
      autocomplete="new-password"
      hint="At least 8 characters."
    />
  );
}

export function SignInForm() {
  return (
    <Form
      onSubmit={(field) => become(api.signIn(readCredentials(field)))}
      footer={<SubmitButton>Sign in</SubmitButton>}
    >
      <TextField label="Account name" name="name" autocomplete="username" focused />
      <TextField label="Password" name="password" autocomplete="current-password" secret />
    </Form>
  );
}

export function RegisterForm(props: { onDone?(): void; children?: ComponentChildren }) {
  return (
    <Form
      onSubmit={(field) => become(api.register(readCredentials(field)))}
      onDone={props.onDone}
      footer={<SubmitButton>Create account</SubmitButton>}
    >
      {props.children}
      <TextField
        label="Account name"
        name="name"
        autocomplete="username"
        hint="2 to 32 letters, digits, dots, dashes or underscores."
        focused
      />
      <NewPasswordField label="Password" />
    </Form>
  );
}

export function GuestForm({ ticket }: { ticket: Ticket | null }) {
  function enter(field: Fields) {
    noteColourChoice(field('colour'));
    return become(api.guest({ ...readIdentity(field), ...ticket }));
  }

  return (
    <Form
      onSubmit={enter}
      footer={<SubmitButton>{ticket ? 'Join the table' : 'Play as a guest'}</SubmitButton>}
    >
      <TextField label="Your name" name="nick" autocomplete="nickname" focused />
      <ColourPicker initial={suggestedColour} />
    </Form>
  );
}
