import { Upload } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { chooseFiles } from '../looks/files';

interface ZipButtonProps {
  send(file: File, onSent: (share: number) => void): Promise<unknown>;
  /** Called with nothing as an upload begins. */
  onProblem(message?: string): void;
  children: ComponentChildren;
}

/** Asks for a zip, and becomes a progress bar while that is on its way. */
export function ZipButton({ send, onProblem, children }: ZipButtonProps) {
  const [sent, setSent] = useState<number | null>(null);
  async function upload([file]: File[]) {
    if (!file) return;
    onProblem();
    setSent(0);
    await send(file, setSent).catch((error: Error) => onProblem(error.message));
    setSent(null);
  }
  if (sent !== null) return <progress class="pack-bar" aria-label="Uploading" value={sent} />;
  return (
    <button type="button" class="button" onClick={() => chooseFiles(false, upload, '.zip')}>
      <Upload size={16} />
      {children}
    </button>
  );
}
