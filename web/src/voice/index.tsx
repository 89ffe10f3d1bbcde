/** Voice at a table. It is loaded when somebody first asks to join. */
import type { TableSession } from '../table/session';
import { openOverlay } from '../ui/overlays';
import { toast } from '../ui/toast';
import { JoinDialog } from './JoinDialog';
import './voice.css';

export function askToJoin(session: TableSession): void {
  if ('RTCPeerConnection' in window) {
    openOverlay((close) => <JoinDialog session={session} onClose={close} />);
  } else {
    toast('Voice needs WebRTC, which this browser lacks or has turned off.');
  }
}
