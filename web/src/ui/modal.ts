import { useLayoutEffect, useRef } from 'preact/hooks';

/** The props that make a `<dialog>` modal while mounted, closed by Escape or a click outside. */
export function useModal(onClose: () => void) {
  const ref = useRef<HTMLDialogElement>(null);
  const mounted = useRef(true);
  // A press that began elsewhere (selecting text, or the long press that opened it) is no dismissal.
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => {
      mounted.current = false;
      dialog?.close();
    };
  }, []);

  function closeIfOutside(event: MouseEvent) {
    if (!pressedOutside.current || event.target !== ref.current) return;
    event.preventDefault();
    onClose();
  }

  return {
    ref,
    // The event comes late, when `onClose` could close whatever has replaced this dialog.
    onClose: () => mounted.current && onClose(),
    // The table's shortcuts do not apply in here.
    onKeyDown: (event: KeyboardEvent) => event.stopPropagation(),
    onPointerDown(event: PointerEvent) {
      pressedOutside.current = event.target === ref.current;
    },
    onClick: closeIfOutside,
    onContextMenu: closeIfOutside,
  };
}
