/** Who may come to a table: the words for it, and the fields that set it. */
import { BellRing, Globe, Shield } from 'lucide-preact';
import type { TableSettings } from '../net/api';
import type { Access } from '../protocol';
import type { Fields } from '../ui/Form';
import { Checkbox, type Choice, Choices } from '../ui/fields';

export const ACCESS: Record<Access, Required<Choice>> = {
  public: { label: 'Public', icon: Globe, about: 'Anyone may walk in.' },
  invite: { label: 'By invitation', icon: BellRing, about: 'Links work; others must knock.' },
  private: { label: 'Private', icon: Shield, about: 'Nobody new, even with a link.' },
};

export const PASSPHRASE_HINT =
  'At least 6 characters. Typed in the lobby, it lets people in, even to a private table.';

export function AccessFields({ access, listed }: { access: Access; listed: boolean }) {
  return (
    <>
      <Choices label="Who may join" name="access" choices={ACCESS} initial={access} look="tiles" />
      <Checkbox label="Unlisted: keep it out of the lobby" name="unlisted" initial={!listed} />
    </>
  );
}

/** A blank name or passphrase is left out. */
export function readSettings(field: Fields): TableSettings {
  return {
    name: field('name').trim() || undefined,
    access: field('access') as Access,
    listed: field('unlisted') === '',
    passphrase: field('passphrase').trim() || undefined,
  };
}
