/** The lobby's socket, and what it keeps current. */
import { signal } from '@preact/signals';
import { followAccount, me } from '../account/session';
import { Conversation } from '../chat/conversation';
import { api, type TableLists } from '../net/api';
import { Socket } from '../net/socket';
import { noteProgress, refreshGames } from '../packs/games';
import type { LobbyMessage, Person, RoomMessage } from '../protocol';
import { hearOfParcels, refreshParcels } from '../toymaker/library/parcels';
import { toast } from '../ui/toast';

export class LobbySession {
  readonly online = signal<readonly Person[]>([]);
  /** Null until first fetched. */
  readonly tables = signal<TableLists | null>(null);
  readonly socket = new Socket<LobbyMessage>({
    path: '/ws/lobby',
    receive: (message) => this.receive(message),
  });
  readonly chat = new Conversation(this.socket, {
    people: () => this.online.value,
    chimesFor: (line) => this.inFront || line.kind === 'whisper',
  });

  private inFront = false;
  private lastFetch = 0;

  /** The lists are fetched only while they can be seen. */
  setInFront(inFront: boolean): void {
    this.inFront = inFront;
    void this.refreshTables();
    this.refreshGames();
  }

  private refreshGames(): void {
    if (this.inFront) void refreshGames();
  }

  private async refreshTables(): Promise<void> {
    if (!this.inFront) return;
    const fetch = ++this.lastFetch;
    // After a failure the old lists stay, and reconnecting fetches them again.
    const tables = await api.tables().catch(() => null);
    if (tables && fetch === this.lastFetch) this.tables.value = tables;
  }

  private receive(message: LobbyMessage | RoomMessage): void {
    switch (message.type) {
      case 'welcome':
        me.value = message.me;
        this.online.value = message.online;
        this.chat.feed.restart();
        void this.refreshTables();
        this.refreshGames();
        void refreshParcels();
        break;
      case 'presence': {
        const others = this.online.value.filter(({ id }) => id !== message.person.id);
        this.online.value = message.online ? [...others, message.person] : others;
        break;
      }
      case 'tables':
        void this.refreshTables();
        break;
      case 'games':
        this.refreshGames();
        break;
      case 'pack-progress':
        noteProgress(message.pack, message.progress);
        break;
      case 'parcels':
        void hearOfParcels(message.text);
        break;
      case 'error':
        toast(message.message);
        break;
      default:
        followAccount(message);
        this.chat.receive(message);
    }
  }
}
