/** Connects a table to the page for as long as it is in front. */
import { computed, effect } from '@preact/signals';
import { Stage } from './draw/stage';
import { listenToKeys } from './input/keyboard';
import type { Pointers } from './input/pointers';
import { listenToWheel } from './input/wheel';
import { keepFramed } from './scripted/framing';
import type { Table } from './table';

/** Keeps the camera's size, and frames the pieces when that is first known. */
function watchView(canvas: HTMLCanvasElement, { viewport, referee }: Table): () => void {
  const frame = () => viewport.start(referee.bounds());
  const observer = new ResizeObserver(() => {
    if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    const first = viewport.size.value.w === 0;
    viewport.size.value = { w: canvas.clientWidth, h: canvas.clientHeight };
    if (first) frame();
  });
  observer.observe(canvas);
  return () => observer.disconnect();
}

function publishCamera(canvas: HTMLCanvasElement, { viewport }: Table): () => void {
  return effect(() => {
    if (viewport.size.value.w > 0) Object.assign(canvas.dataset, viewport.camera.value);
  });
}

/** The surface's colour and the cursor are the style sheet's. */
function publishLooks(stage: HTMLElement, { scene, tools }: Table): () => void {
  const surface = computed(() => scene.value.settings.surface ?? 'felt');
  return effect(() => {
    const isColour = surface.value.startsWith('#');
    stage.dataset.surface = isColour ? 'colour' : surface.value;
    stage.dataset.tool = tools.tool.value;
    stage.style.setProperty('--chosen', isColour ? surface.value : '');
  });
}

/** Starts drawing and listening, and returns the function that stops both. */
export function connect(table: Table, pointers: Pointers): () => void {
  const { surface } = pointers;
  const listening = new AbortController();
  pointers.listen(listening.signal);
  listenToWheel(pointers, table.viewport, listening.signal);
  listenToKeys(table, pointers, listening.signal);
  const stage = surface.canvas.parentElement ?? surface.root;
  const stops = [
    watchView(surface.canvas, table),
    publishCamera(surface.canvas, table),
    publishLooks(stage, table),
    keepFramed(stage, table),
    new Stage(surface, table).start(),
  ];
  return () => {
    listening.abort();
    table.popup.value = null;
    table.beacons.measure(null);
    for (const stop of stops) stop();
  };
}
