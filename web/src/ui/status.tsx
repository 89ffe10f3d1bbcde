/** Small ways of saying how things stand. */
import { LoaderCircle, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import './status.css';

export function Loading({ children }: { children: ComponentChildren }) {
  return (
    <p class="loading" role="status">
      <LoaderCircle size={20} />
      {children}
    </p>
  );
}

export function Tag({ icon: Icon, children }: { icon?: LucideIcon; children: ComponentChildren }) {
  return (
    <span class="tag">
      {Icon && <Icon size={12} />}
      {children}
    </span>
  );
}

export function UnreadMark({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="unread" role="img" aria-label={`${count} unread`}>
      {count > 99 ? '99+' : count}
    </span>
  );
}

export function EmptyState(props: { icon: LucideIcon; children: ComponentChildren }) {
  return (
    <div class="empty-state">
      <props.icon size={28} strokeWidth={1.5} />
      <p>{props.children}</p>
    </div>
  );
}
