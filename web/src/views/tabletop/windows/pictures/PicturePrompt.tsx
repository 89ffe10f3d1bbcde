import { ImageOff } from 'lucide-preact';
import { useContext } from 'preact/hooks';
import { IconButton } from '../../../../ui/IconButton';
import { Aside } from '../Aside';
import { asksFirst, TableConsent } from './consent';

/** Asks once. After a no, only a small button stays, for a change of mind. */
export function PicturePrompt() {
  const consent = useContext(TableConsent);
  const agreed = consent.agreed.value;
  if (!asksFirst.value || !consent.needed.value || agreed) return null;
  if (agreed === false) {
    return (
      <div class="floating">
        <IconButton
          icon={ImageOff}
          label="Load other people's pictures"
          onClick={() => consent.answer(true)}
        />
      </div>
    );
  }
  return (
    <Aside
      label="Other people's pictures"
      icon={ImageOff}
      question="Some pictures here were uploaded by other people. Load them at this table?"
    >
      <button type="button" class="button quiet" onClick={() => consent.answer(false)}>
        Not now
      </button>
      <button type="button" class="button primary" onClick={() => consent.answer(true)}>
        Load pictures
      </button>
    </Aside>
  );
}
