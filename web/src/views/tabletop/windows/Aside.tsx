import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

interface AsideProps {
  label: string;
  icon: LucideIcon;
  question: string;
  /** The buttons that answer it. */
  children: ComponentChildren;
}

/** A question at the table's edge, which waits without taking the focus. */
export function Aside({ label, icon: Icon, question, children }: AsideProps) {
  return (
    <section class="aside floating" aria-label={label} data-window="">
      <Icon size={20} />
      <p>{question}</p>
      <div class="row end">{children}</div>
    </section>
  );
}
