import { Check, Copy } from 'lucide-preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FieldRow } from './fields';

/** The clipboard API is missing on plain http, where the old command still works. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

export function CopyField({ label, about, link }: { label: string; about: string; link: string }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  // The link changes when the server has said where friends can reach it.
  useLayoutEffect(() => {
    if (document.activeElement === input.current) input.current?.select();
  }, [link]);

  async function copy() {
    if (input.current && (await copyFrom(input.current))) setCopied(link);
  }

  return (
    <FieldRow id={id} label={label} hint={about}>
      <input
        ref={input}
        id={id}
        class="field"
        readOnly
        aria-describedby={`${id}-hint`}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button
        type="button"
        class="button primary"
        aria-label={`Copy the ${label.toLowerCase()}`}
        onClick={copy}
      >
        {copied === link ? <Check size={16} /> : <Copy size={16} />}
        <span role="status">{copied === link ? 'Copied' : 'Copy'}</span>
      </button>
    </FieldRow>
  );
}
