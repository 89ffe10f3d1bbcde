/** Where an administrator's link leads. */
import { KeyRound } from 'lucide-preact';
import { linkToPath, visit } from '../app/address';
import { call } from '../net/api';
import type { Me } from '../protocol';
import { Doorway } from '../ui/Doorway';
import { type Fields, Form, Problem, SubmitButton } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { Loading } from '../ui/status';
import { NewPasswordField } from './forms';
import { become } from './session';

export function ResetPage({ token }: { token: string }) {
  const check = () => call<{ name: string }>('POST', 'reset/check', { token });
  const { value: account, problem } = useFetched(check, token);

  async function choose(field: Fields) {
    await become(call<{ me: Me }>('POST', 'reset', { token, password: field('password') }));
    visit('/', { replace: true });
  }

  return (
    <Doorway title="Choose a password" icon={KeyRound}>
      {!account && !problem && <Loading>Checking the link…</Loading>}
      <Problem message={problem} />
      {problem && (
        <a class="button" {...linkToPath('/')}>
          Go to the front page
        </a>
      )}
      {account && (
        <Form onSubmit={choose} footer={<SubmitButton>Save and sign in</SubmitButton>}>
          <p>
            It is for the account <b dir="auto">{account.name}</b>, which is then signed out
            everywhere else.
          </p>
          {/* So that a password manager knows whose it is. */}
          <input hidden readOnly autocomplete="username" value={account.name} />
          <NewPasswordField label="New password" />
        </Form>
      )}
    </Doorway>
  );
}
