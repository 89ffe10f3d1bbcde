/** Whether other people's pictures may be fetched at one table. */
import { computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import { me } from '../../../../account/session';
import { myPictures } from '../../../../looks/uploads';
import { recall, remember } from '../../../../ui/storage';

export const asksFirst = computed(() => me.value?.pictures === 'ask');

export class Consent {
  /** Null until I have answered. */
  readonly agreed = signal<boolean | null>(null);
  /** Whether any picture has been held back. */
  readonly needed = signal(false);
  private storageKey = '';

  /** Says whether an address may be fetched. It is a new function whenever its answers change. */
  readonly gate = computed(() => {
    if (!asksFirst.value || this.agreed.value) return () => true;
    const mine = myPictures.value;
    return (address: string) => {
      if (!address.startsWith('/pictures/') || mine?.has(address)) return true;
      // Later, because this is called in the middle of drawing.
      if (mine && !this.needed.peek()) queueMicrotask(() => this.holdBack());
      return false;
    };
  });

  /** Takes up the answer that I gave at this table before. */
  resume(tableId: string): void {
    if (this.storageKey) return;
    this.storageKey = `pictures.${me.peek()?.id}.${tableId}`;
    const answer = recall('localStorage', this.storageKey);
    if (typeof answer === 'boolean') this.agreed.value = answer;
  }

  answer(agreed: boolean): void {
    this.agreed.value = agreed;
    remember('localStorage', this.storageKey, agreed);
  }

  private holdBack(): void {
    this.needed.value = true;
  }
}

/** Outside any table there is no prompt, so nothing is ever agreed to. */
export const TableConsent = createContext(new Consent());
