import { ChevronDown, ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

interface SectionProps {
  label: string;
  about?: string;
  startsOpen: boolean;
  /** Goes at the end of its heading. */
  tools?: ComponentChildren;
  /** Only called while it is open, since schemas may contain themselves. */
  content(): ComponentChildren;
}

export function Section({ label, about, startsOpen, tools, content }: SectionProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  const Icon = isOpen ? ChevronDown : ChevronRight;
  return (
    <fieldset class="sheet-section" aria-label={label}>
      <div class="sheet-heading">
        <button type="button" class="grow" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon size={16} />
          <span>
            <b>{label}</b> <span class="hint">{about}</span>
          </span>
        </button>
        {tools}
      </div>
      {isOpen && <div class="sheet-content">{content()}</div>}
    </fieldset>
  );
}
