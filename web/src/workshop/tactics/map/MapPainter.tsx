import { computed } from '@preact/signals';
import { Lock, Scaling } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { EmptyState, Loading } from '../../../ui/status';
import { Board } from '../../../views/tactics/board/Board';
import { middleOf, placeName } from '../../../views/tactics/board/grid';
import { INK } from '../../../views/tactics/board/inks';
import { Lens } from '../../../views/tactics/board/lens';
import { paintCursor } from '../../../views/tactics/board/marks';
import type { Picture } from '../../../views/tactics/board/painter';
import { asFlag, get } from '../files/values';
import { useSheet } from '../forms/context';
import { teamName } from '../forms/words';
import { boardOf } from './board';
import { askToResize } from './commands';
import { Easel } from './easel';
import { listenToPainting } from './input';
import { holdersOf } from './layout';
import { Palette } from './Palette';
import { namedIds } from './painting';
import { paintIds, paintMirror, pictureOf } from './picture';
import { Toolbar } from './Toolbar';
import { pileAt } from './tools';

function painterOf(easel: Easel): () => Picture {
  const scene = computed(() => {
    const { board, sheet } = easel.open.value;
    return pictureOf(board, sheet.cast, easel.dabs.value);
  });
  const named = computed(() => {
    const { board, sheet } = easel.open.value;
    return holdersOf(board.layout, namedIds(sheet.json, board.rules));
  });
  return () => {
    const { board } = easel.open.value;
    const [cursor, mirror, ids] = [easel.cursor.value, easel.mirror.value, named.value];
    return {
      ...scene.value,
      over(pen) {
        paintMirror(pen, board, mirror);
        paintIds(pen, board, ids);
        if (cursor === null || !board.layout.squares[cursor]) return;
        paintCursor(pen, middleOf(board.layout, cursor), INK.light);
      },
    };
  };
}

function Status({ easel }: { easel: Easel }) {
  const { board, sheet } = easel.open.value;
  const { layout, kit } = board;
  const at = easel.cursor.value;
  const told = (at === null ? [] : pileAt(layout, kit, at)).map(({ type, team }) => {
    const name = sheet.cast.typeOf(type)?.name ?? `${type} (no such type)`;
    return team ? `${teamName(team)}’s ${name}` : name;
  });
  const isGenerated = get(sheet.json, 'Generate') !== undefined;
  return (
    <p class="map-status hint">
      <span class="grow clipped" role="status" aria-label="Square">
        {at !== null && `${placeName(layout, at)}: ${told.join(' on ') || 'nothing'}`}
      </span>
      {isGenerated && <span>More is generated as a battle starts ·</span>}
      {layout.width} by {layout.height}
    </p>
  );
}

function Canvas({ easel }: { easel: Easel }) {
  const { cast } = useSheet();
  const { width, height } = easel.open.value.board.layout;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { lens, picture, handlers } = useMemo(() => {
    const hover = (at: number | null) => at !== null && easel.moveTo(at);
    const handlers = { hover, tap: hover, hold: hover };
    return { lens: new Lens(), picture: painterOf(easel), handlers };
  }, [easel]);

  useLayoutEffect(() => {
    easel.cursor.value = null;
    lens.open({ width, height }, Math.floor(height / 2) * width + Math.floor(width / 2));
  }, [lens, width, height]);
  useLayoutEffect(() => listenToPainting(frame.current as HTMLElement, lens, easel), [lens, easel]);

  return (
    <div class="map-painter">
      <Toolbar easel={easel} lens={lens} />
      <div class="map-board" ref={frame} data-tool={easel.tool.value}>
        <Board
          {...{ lens, picture, handlers }}
          sprites={cast.sprites}
          label="The map. Arrows move the cursor, Enter paints and Delete erases."
          canvasRef={canvas}
          active
        />
      </div>
      <Status easel={easel} />
      <Palette easel={easel} />
    </div>
  );
}

/** Kept by the editor, so that the tool and the paint outlast a look at another tab. */
export function useEasel(): Easel {
  const sheet = useSheet();
  const board = boardOf(sheet);
  const easel = useMemo(() => new Easel(sheet, board), []);
  useLayoutEffect(() => {
    if (easel.open.peek().board !== board) easel.open.value = { sheet, board };
    const { types, typeOf, isLoading } = sheet.cast;
    if (isLoading || typeOf(easel.type.peek() ?? '')) return;
    easel.type.value = (types.findLast(({ name }) => board.kit.isTerrain(name)) ?? types[0])?.name;
  }, [board]);
  return easel;
}

export function MapPainter({ easel }: { easel: Easel }) {
  const { cast, json } = useSheet();
  const [isUnlocked, setUnlocked] = useState(false);
  if (cast.isLoading) return <Loading>Reading the rules…</Loading>;
  if (asFlag(get(json, 'IsUnmodifiable')) && !isUnlocked) {
    return (
      <EmptyState icon={Lock}>
        This map is marked as unmodifiable.{' '}
        <button type="button" class="sheet-link" onClick={() => setUnlocked(true)}>
          Paint it anyway
        </button>
      </EmptyState>
    );
  }
  if (easel.open.value.board.layout.squares.length > 0) return <Canvas easel={easel} />;
  return (
    <EmptyState icon={Scaling}>
      This has no size, so there is nothing to paint.{' '}
      <button type="button" class="sheet-link" onClick={() => askToResize(easel)}>
        Give it one
      </button>
    </EmptyState>
  );
}
