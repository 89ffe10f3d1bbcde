/** Shrinks a screen that is a little too tall, so that its buttons need no scrolling to. */
import { mediaSignal } from '../../ui/media';

const coarse = mediaSignal('(pointer: coarse)');
const SMALLEST = { mouse: 0.72, finger: 0.88 };

/** It grows again only when its room changes, lest every move should resize it. Returns how to stop. */
export function keepFitted(room: HTMLElement, content: HTMLElement): () => void {
  let zoom = 1;
  let frame = 0;

  function setZoom(next: number) {
    zoom = next;
    content.style.setProperty('zoom', String(zoom));
  }

  function fit(isAfresh: boolean) {
    if (isAfresh) setZoom(1);
    const excess = room.scrollHeight - room.clientHeight;
    if (excess <= 0) return;
    const { height } = content.getBoundingClientRect();
    const smallest = coarse.value ? SMALLEST.finger : SMALLEST.mouse;
    setZoom(Math.max(smallest, (zoom * (height - excess - 4)) / height));
  }

  let isRoomNew = false;
  const observer = new ResizeObserver((changes) => {
    isRoomNew ||= changes.some(({ target }) => target === room);
    // Resizing what is being observed from in here would be reported as a loop.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      fit(isRoomNew);
      isRoomNew = false;
    });
  });
  observer.observe(room, { box: 'border-box' });
  observer.observe(content);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
