/** How much of my quota is used. */

import { useEffect, useState } from 'preact/hooks';
import { call } from '../../net/api';
import { inBytes } from '../../ui/bytes';
import { library } from './store';

interface Use {
  used: number;
  limit: number;
}

type Quotas = Record<'pictures' | 'items' | 'bytes', Use>;

/** A run of changes is followed by one request. */
const SETTLE_MS = 300;
const NUMBER = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });

function Gauge({ label, use, format }: { label: string; use: Use; format(n: number): string }) {
  const { used, limit } = use;
  return (
    <label class="hint gauge">
      <span>{label}</span>
      <span>{`${format(used)} of ${format(limit)}`}</span>
      <progress class={used > 0.9 * limit ? 'nearly-full' : ''} value={used} max={limit} />
    </label>
  );
}

export function Quota() {
  const [quotas, setQuotas] = useState<Quotas>();
  useEffect(() => {
    const load = () => call<Quotas>('GET', 'quota').then(setQuotas, () => null);
    const timer = setTimeout(load, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [library.value]);
  if (!quotas) return null;
  const { pictures, items, bytes } = quotas;
  return (
    <section class="quota" aria-label="Quota">
      <Gauge label="Pictures" use={pictures} format={inBytes} />
      <Gauge label="Items" use={items} format={NUMBER.format} />
      {bytes.used > bytes.limit / 4 && <Gauge label="Item data" use={bytes} format={inBytes} />}
    </section>
  );
}
