// A table of pieces in Colyseus, on loopback. It prints its port, and ends when its standard input does.
import { Room, Server } from '@colyseus/core';
import { Encoder, schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

Encoder.BUFFER_SIZE = 16 * 1024;

const Piece = schema({ x: 'int32', y: 'int32' });
const Pieces = schema({ pieces: { map: Piece } });

class Table extends Room {
  onCreate({ pieces }) {
    // Patches go at once, so it needs no timer to send them.
    this.patchRate = null;
    this.state = new Pieces();
    for (let at = 0; at < pieces; at++)
      this.state.pieces.set(`p${at}`, new Piece().assign({ x: 0, y: 0 }));

    this.onMessage('move', (_client, { key, x, y }) => {
      const piece = this.state.pieces.get(key);
      piece.x = x;
      piece.y = y;
      this.broadcastPatch();
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('table', Table);
await server.listen(0, '127.0.0.1');
console.log(transport.server.address().port);
process.stdin.on('end', process.exit).resume();
