/** The floating windows and dialogs about pieces: containers, searches, shown cards and editing. */
import { useLayoutEffect } from 'preact/hooks';
import { address } from '../../../app/address';
import { refreshPublic } from '../../../toymaker/library/public';
import { refreshLibrary } from '../../../toymaker/library/store';
import { useFrame } from '../../view';
import type { PartProps, TableProps } from '../ui/part';
import { ShownCards } from './cards/ShownCards';
import { DeskDialogs } from './DeskDialogs';
import { deskOf } from './desk';
import { RevisionPrompt } from './editing/RevisionPrompt';
import { listenToEvents } from './events';
import { hear } from './hearing';
import { openHolders } from './holders/contents';
import { HolderWindow } from './holders/HolderWindow';
import { QuestionMark } from './holders/QuestionMark';
import { PicturePrompt } from './pictures/PicturePrompt';
import './windows.css';

function Holders(props: PartProps) {
  const { scene, link } = props.table;
  return (
    <>
      {openHolders(scene.value, link.seat.value).map((holder) => (
        <HolderWindow key={holder.key} holder={holder} {...props} />
      ))}
    </>
  );
}

function Showings({ table }: TableProps) {
  const showings = [...deskOf(table).showings.value];
  const news = showings.findLast(([, { unasked }]) => unasked)?.[1];
  return (
    <>
      {showings.map(([by, showing]) => (
        <ShownCards key={showing} table={table} by={by} showing={showing} />
      ))}
      <p class="visually-hidden" aria-live="polite">
        {news && `${news.title}: ${news.faces.map(({ name }) => name).join(', ')}`}
      </p>
    </>
  );
}

export function Windows(props: PartProps) {
  const { table } = props;
  const desk = deskOf(table);
  const picking = desk.picking.value;
  useLayoutEffect(
    () => listenToEvents(table, (event, update) => hear(table, event, update)),
    [table],
  );

  // What one seat was shown, or had begun, is not for the next seat that this browser plays.
  useLayoutEffect(() => {
    desk.showings.value = new Map();
    desk.picking.value = null;
  }, [table.link.seat.value]);

  // A dialog at a table that is out of sight would leave the whole page inert.
  useLayoutEffect(() => {
    desk.dialog.value = null;
  }, [table.link.seat.value, address.value?.table]);

  const { tableId } = useFrame();
  const inFront = address.value?.table === tableId;
  useLayoutEffect(() => {
    if (inFront) void Promise.all([refreshLibrary(), refreshPublic()]);
  }, [inFront]);

  return (
    <>
      {table.playing && <Holders {...props} />}
      <Showings table={table} />
      {table.playing && picking && <QuestionMark {...props} picking={picking} />}
      <div class="asides" aria-live="polite">
        <PicturePrompt />
        <RevisionPrompt table={table} />
      </div>
      <DeskDialogs {...props} />
    </>
  );
}
