/** The three ways in which people hand over files: choosing, dropping and pasting. */
import { useLayoutEffect } from 'preact/hooks';

const PICTURES = 'image/*,.heic,.heif,.pdf';

export function chooseFiles(
  many: boolean,
  onChosen: (files: File[]) => void,
  accept = PICTURES,
): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', accept, multiple: many, hidden: true });
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    input.remove();
    if (input.files?.length) onChosen([...input.files]);
  });
  // Safari forgets a chooser that is not in the page.
  document.body.append(input);
  input.click();
}

let handed: { files: File[]; path: string } | undefined;

/** Passes files on to the page that has just been gone to, for when it begins to listen. */
export function handOver(files: File[]): void {
  handed = { files, path: location.pathname };
}

/** Takes a drop anywhere on the page, where a near miss would have the browser open the file. */
export function useOfferedFiles(listening: boolean, onFiles: (files: File[]) => void): void {
  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  function onPaste(event: ClipboardEvent) {
    const { files, types } = event.clipboardData ?? {};
    // Office programs copy a picture of the text along with it.
    const typing = event.target instanceof Element && event.target.matches('input, textarea');
    if (!files?.length || (typing && types?.includes('text/plain'))) return;
    event.preventDefault();
    onFiles([...files]);
  }

  useLayoutEffect(() => {
    if (!listening) return undefined;
    const waiting = handed;
    handed = undefined;
    if (waiting?.path === location.pathname) onFiles(waiting.files);
    const stopper = new AbortController();
    const { signal } = stopper;
    addEventListener('dragover', onDrag, { signal });
    addEventListener('drop', onDrag, { signal });
    addEventListener('paste', onPaste, { signal });
    return () => stopper.abort();
  });
}
