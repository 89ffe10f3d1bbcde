import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes } from 'preact';

interface IconButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'icon' | 'class'> {
  icon: LucideIcon;
  label: string;
  class?: string;
}

/** A button whose label is its tooltip and its accessible name. */
export function IconButton({ icon: Icon, label, class: extra = '', ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      class={`button quiet icon ${extra}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon size={18} />
    </button>
  );
}
