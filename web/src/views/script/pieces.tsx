import type { ComponentChildren } from 'preact';
import type { ViewProps } from '../view';

export function WithPieces({ children }: ViewProps & { children: ComponentChildren }) {
  return <>{children}</>;
}
