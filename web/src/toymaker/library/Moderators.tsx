/** Who moderates the public box. The administrator can change that. */
import { X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { me } from '../../account/session';
import { call } from '../../net/api';
import { type Fields, Form } from '../../ui/Form';
import { TextField } from '../../ui/fields';
import { IconButton } from '../../ui/IconButton';
import { Tag } from '../../ui/status';
import { reported } from '../../ui/toast';

interface Moderator {
  id: number;
  name: string;
  admin: boolean;
}

export function Moderators() {
  const [list, setList] = useState<Moderator[]>([]);
  const choosing = me.value?.admin;

  async function request(method: string, route: string, body?: object) {
    setList((await call<{ moderators: Moderator[] }>(method, route, body)).moderators);
  }

  async function add(field: Fields, form: HTMLFormElement) {
    await request('POST', 'moderators', { name: field('name').trim() });
    form.reset();
  }

  useEffect(() => void reported(request('GET', 'moderators')), []);

  return (
    <section class="stack moderators" aria-label="Moderators">
      <h2>Moderators</h2>
      <ul>
        {list.map(({ id, name, admin }) => (
          <li key={id} class="row">
            <bdi class="grow clipped">{name}</bdi>
            {admin && <Tag>Administrator</Tag>}
            {choosing && !admin && (
              <IconButton
                icon={X}
                label={`Remove ${name}`}
                onClick={() => reported(request('DELETE', `moderators/${id}`))}
              />
            )}
          </li>
        ))}
      </ul>
      {choosing && (
        <Form onSubmit={add}>
          <TextField label="Another moderator’s account name" name="name">
            <button type="submit" class="button">
              Add
            </button>
          </TextField>
        </Form>
      )}
    </section>
  );
}
