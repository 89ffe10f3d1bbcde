import { effect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { address } from '../../../../app/address';
import { listMyPictures } from '../../../../looks/uploads';
import { pictureGate } from '../../draw/pictures';
import { asksFirst, Consent, TableConsent } from './consent';

/** Puts one table's pictures, in the page and on the canvas, behind that table's consent. */
export function PictureScope(props: { active: boolean; children: ComponentChildren }) {
  const [consent] = useState(() => new Consent());
  const asking = asksFirst.value;

  useLayoutEffect(() => {
    if (!props.active) return undefined;
    consent.resume(address.peek()?.table ?? '');
    if (asking) void listMyPictures();
    return effect(() => {
      pictureGate.value = consent.gate.value;
    });
  }, [props.active, asking]);

  return <TableConsent.Provider value={consent}>{props.children}</TableConsent.Provider>;
}
