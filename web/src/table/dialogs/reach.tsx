/** The address at which friends can reach this server, which is not always the one in the address bar. */
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { api } from '../../net/api';
import type { Network } from '../../protocol';
import { useFetched } from '../../ui/fetched';
import { FieldRow } from '../../ui/fields';

const THIS_MACHINE = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

interface Reach {
  /** Undefined when no address is known to work on another device. */
  origin?: string;
  /** What the host should know or choose. */
  note?: ComponentChildren;
}

function WayIn({ shut }: Pick<Network, 'shut'>) {
  if (!shut) {
    return (
      <p class="advice">
        Friends on other devices need this computer’s address in place of {location.hostname}. Open
        Toybox at that address for links and a code that they can use.
      </p>
    );
  }
  return (
    <p class="advice">
      These links work only on this computer. To let friends on your network in, restart Toybox with{' '}
      <code class="invite-flag">--listen 0.0.0.0:{location.port || 80}</code>. Your tables are kept.
    </p>
  );
}

function OriginChoice(props: { origins: string[]; value: string; choose(origin: string): void }) {
  const id = useId();
  return (
    <FieldRow id={id} label="This computer’s address" hint="If one does not work, try another.">
      <select
        id={id}
        class="field"
        aria-describedby={`${id}-hint`}
        value={props.value}
        onChange={(event) => props.choose(event.currentTarget.value)}
      >
        {props.origins.map((origin) => (
          <option key={origin} value={origin}>
            {new URL(origin).hostname}
          </option>
        ))}
      </select>
    </FieldRow>
  );
}

export function useReach(): Reach {
  const here = THIS_MACHINE.test(location.hostname);
  const { value: network, problem } = useFetched(async () => (here ? api.network() : undefined));
  const [chosen, choose] = useState<string>();
  if (!here) return { origin: location.origin };
  if (!network) return { note: problem && <WayIn shut={false} /> };

  const { origins, shut } = network;
  const origin = chosen ?? origins[0];
  if (!origin) return { note: <WayIn shut={shut} /> };
  const note = origins.length > 1 && (
    <OriginChoice origins={origins} value={origin} choose={choose} />
  );
  return { origin, note };
}
