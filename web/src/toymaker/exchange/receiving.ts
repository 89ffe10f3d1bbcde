/** Ways of being given things, beyond those that every screen has in looks/files.ts. */
import { useLayoutEffect } from 'preact/hooks';

/** The props of an element that takes the files dropped on it, before the page does. */
export function dropsTo(onFiles: (files: File[]) => void) {
  return {
    onDrop(event: DragEvent) {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      onFiles([...event.dataTransfer.files]);
    },
  };
}

export function cellsAsFile(cells: string): File {
  return new File([cells], 'Cards.txt');
}

/** Takes several lines that are pasted outside any field, and not the picture that comes with them. */
export function usePastedCells(listening: boolean, onFiles: (files: File[]) => void): void {
  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const typing = event.target instanceof Element && event.target.matches('input, textarea');
    if (typing || event.defaultPrevented || !/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles([cellsAsFile(text)]);
  }

  useLayoutEffect(() => {
    if (!listening) return undefined;
    addEventListener('paste', onPaste, true);
    return () => removeEventListener('paste', onPaste, true);
  });
}
