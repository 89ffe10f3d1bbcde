import { TriangleAlert } from 'lucide-preact';

export function Warnings({ warnings }: { warnings: readonly { message: string }[] }) {
  if (warnings.length === 0) return null;
  return (
    <ul class="stack tight" aria-label="Warnings">
      {[...new Set(warnings.map(({ message }) => message))].map((message) => (
        <li key={message} class="deck-warning">
          <TriangleAlert size={15} />
          <span>{message}</span>
        </li>
      ))}
    </ul>
  );
}
