/** The commands that change pieces, offer them to the others, or keep them. */
import { Archive, Pencil, Share2 } from 'lucide-preact';
import { toast } from '../../../../ui/toast';
import type { Command } from '../../commands';
import { keysOf } from '../../scene';
import { openDialog } from '../desk';
import { copyPieces } from '../drawers/keeping';
import { request } from '../events';

export const EDITING_ROWS: Command[] = [
  {
    id: 'edit',
    label: 'Edit…',
    icon: Pencil,
    keys: ['Y'],
    group: 'Editing',
    applies: ({ all }) => all.length === 1,
    async run({ all }, table) {
      const items = keysOf(all);
      const [look] = (await request(table, { verb: 'begin-edit', items }, 'looks')) ?? [];
      if (look && items[0]) openDialog(table, { kind: 'edit', key: items[0], look });
    },
  },
  {
    id: 'offer',
    label: 'Offer these versions',
    icon: Share2,
    keys: ['Y'],
    group: 'Editing',
    applies: ({ all }) => all.length > 1,
    async run({ all }, { link }) {
      const refusal = await link.act({ verb: 'offer', items: keysOf(all) });
      if (!refusal) toast('The others were offered these versions. To edit, select one piece.');
    },
  },
  {
    id: 'keep',
    label: 'Keep in a drawer…',
    icon: Archive,
    keys: ['Shift+K'],
    group: 'Editing',
    applies: ({ all }) => all.length > 0,
    async run({ all }, table) {
      const placements = await copyPieces(table, keysOf(all));
      if (placements) openDialog(table, { kind: 'keep', placements });
    },
  },
];
