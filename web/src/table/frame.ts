import { computed } from '@preact/signals';
import { h } from 'preact';
import { insist } from '../net/socket';
import { packFileAddress } from '../packs/address';
import type { Frame } from '../views/view';
import { openConsole } from './console/opening';
import { askToUnrate } from './match/requests';
import { Seats } from './match/Seats';
import { loadNamed, makeSave } from './saves';
import type { TableSession } from './session';
import { shortcutsOf } from './tools';

/** As much of a session as an engine's view may use. */
export function frameOf(session: TableSession): Frame {
  return {
    tableId: session.id,
    gameName: () => session.table.value?.game ?? '',
    hosting: session.hosting,
    pictureAt: (path) => packFileAddress(session.table.value?.files ?? '', path),
    mySeats: session.seating.mine,
    sit: (seat) => session.seating.sit(seat),
    standUp: () => insist(session.socket.request({ type: 'stand-up' })),
    openConsole: () => openConsole(session),
    debugState: session.console.state,
    play: session.match.play,
    seating: () => h(Seats, { session }),
    askToUnrate: () => askToUnrate(session),
    log: session.log,
    replayed: computed(() => session.replay.moment.value?.seq ?? null),
    save: (name) => makeSave(session, name),
    load: (name) => loadNamed(session, name),
    shortcuts: () => shortcutsOf(session),
    announce: (text) => session.announcer.say(text),
    keepInSuspense: (ms) => session.suspense.hold(ms),
    add(additions) {
      session.added.value = [...session.added.peek(), additions];
      return () => {
        session.added.value = session.added.peek().filter((other) => other !== additions);
      };
    },
  };
}
