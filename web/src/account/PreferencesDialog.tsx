import { api, type Profile } from '../net/api';
import { ColourPicker } from '../people/ColourPicker';
import type { Access, Me, Role, Theme } from '../protocol';
import { ACCESS } from '../table/access';
import { Dialog } from '../ui/Dialog';
import { type Fields, Form, FormButtons } from '../ui/Form';
import { Checkbox, type Choice, Choices, TextField } from '../ui/fields';
import type { Closable } from '../ui/overlays';
import { readIdentity } from './forms';
import { become } from './session';

const THEMES: Record<Theme, Choice> = {
  system: { label: 'System' },
  light: { label: 'Light' },
  dark: { label: 'Dark' },
};

const ROLES: Record<Role, Choice> = {
  observer: { label: 'Observer' },
  player: { label: 'Player' },
};

const PICTURES: Record<Me['pictures'], Choice> = {
  load: { label: 'Load' },
  ask: { label: 'Ask first' },
};

function readPreferences(field: Fields): Profile {
  const role = (access: Access) => field(access) as Role;
  return {
    ...readIdentity(field),
    sound: field('sound') !== '',
    theme: field('theme') as Theme,
    pictures: field('pictures') as Me['pictures'],
    newcomers: { public: role('public'), invite: role('invite'), private: role('private') },
  };
}

export function PreferencesDialog({ me, onClose }: { me: Me } & Closable) {
  return (
    <Dialog title="Preferences" onClose={onClose}>
      <Form
        onSubmit={(field) => become(api.changeProfile(readPreferences(field)))}
        onDone={onClose}
        footer={<FormButtons verb="Save" onCancel={onClose} />}
      >
        <TextField label="Display name" name="nick" initial={me.nick} />
        <ColourPicker initial={me.colour} />
        <Choices label="Theme" name="theme" choices={THEMES} initial={me.theme} look="inline" />
        <Choices
          label="Other people's pictures"
          name="pictures"
          choices={PICTURES}
          initial={me.pictures}
          look="inline"
        />
        <Checkbox label="Play sounds" name="sound" initial={me.sound} />
        <fieldset class="stack tight newcomers">
          <legend class="label">Newcomers to my tables start as</legend>
          {(Object.keys(ACCESS) as Access[]).map((access) => (
            <Choices
              key={access}
              label={ACCESS[access].label}
              name={access}
              choices={ROLES}
              initial={me.newcomers[access]}
              look="inline"
            />
          ))}
        </fieldset>
      </Form>
    </Dialog>
  );
}
