import type { Additions } from '../views/view';

/** A view may be made of several, as a script's windows over a tabletop are. */
export function mergeAdditions(parts: readonly Partial<Additions>[]): Additions | null {
  if (parts.length === 0) return null;
  return {
    commands: () => parts.flatMap((part) => part.commands?.() ?? []),
    tools: () => parts.flatMap((part) => part.tools?.() ?? []),
    memberEntries: (member) => parts.flatMap((part) => part.memberEntries?.(member) ?? []),
    titleOf: (member) => parts.map((part) => part.titleOf?.(member)).find(Boolean),
    notice: () => parts.map((part) => part.notice?.()),
    centre: () => parts.find((part) => part.centre)?.centre?.() ?? { x: 0, y: 0 },
    showAll() {
      for (const part of parts) part.showAll?.();
    },
  };
}
