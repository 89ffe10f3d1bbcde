/** What can be done in a battle besides giving orders. Its menu, keys and their list read these. */
import {
  BarChart3,
  Download,
  Flag,
  Gauge,
  Hourglass,
  Keyboard,
  LogOut,
  type LucideIcon,
  Map as MapIcon,
  Music,
  Radar,
  RotateCcw,
  Save,
  Scan,
  SkipBack,
  SkipForward,
  TriangleAlert,
  Trophy,
  Undo2,
  Upload,
  ZoomIn,
  ZoomOut,
} from 'lucide-preact';
import { goTo } from '../../app/address';
import { chooseFiles } from '../../looks/files';
import { download, upload } from '../../net/api';
import { insist } from '../../net/socket';
import { muteTool } from '../../table/tools';
import { askFirst } from '../../ui/confirm';
import { offerFile } from '../../ui/offer-file';
import { reported } from '../../ui/toast';
import type { Verb } from './items';
import type { Post } from './post';
import { wantsMusic } from './preferences';
import { askToSave, chooseMap, chooseSpeed, showKeys, showSituation } from './ui/dialogs';

export interface Command {
  label: string;
  icon: LucideIcon;
  /** As `chordOf` writes them. */
  keys?: string[];
  /** False leaves it out. */
  when?: boolean;
  run(): void;
}

const ZOOM_STEP = 1.35;

export function askToSend(post: Post, verb: Verb, label: string, consequence: string): void {
  const run = () => insist(post.link.act({ ...verb }, { quiet: true }));
  askFirst({ title: `${label}?`, consequence, verb: label, run });
}

function turnCommands(post: Post): Command[] {
  const when = post.isMyTurn.value;
  const canUndo = when && Boolean(post.theatre.shown.value?.you?.canUndo);
  return [
    { label: 'Undo move', icon: Undo2, keys: ['U'], when: canUndo, run: () => post.undo() },
    { label: 'Next unit', icon: SkipForward, keys: ['N'], when, run: () => post.selectNext(1) },
    { label: 'End turn', icon: Hourglass, keys: ['E'], when, run: () => post.endTurn() },
  ];
}

export function toggleThreats(post: Post): void {
  post.showsThreats.value = !post.showsThreats.value;
}

function viewCommands(post: Post): Command[] {
  const { lens } = post;
  return [
    { label: 'Zoom in', icon: ZoomIn, keys: ['+', '='], run: () => lens.zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', icon: ZoomOut, keys: ['-'], run: () => lens.zoomBy(1 / ZOOM_STEP) },
    { label: 'Show the whole map', icon: Scan, keys: ['0'], run: () => lens.showAll() },
    { label: 'Goals and statistics', icon: BarChart3, keys: ['G'], run: () => showSituation(post) },
  ];
}

function fileCommands(post: Post): Command[] {
  const { frame } = post;
  const route = `tables/${frame.tableId}/map`;
  const load = ([file]: File[]) => file && reported(upload(route, file));
  return [
    {
      label: 'Save…',
      icon: Save,
      when: frame.mySeats.value.length > 0,
      run: () => askToSave(post),
    },
    {
      label: 'Export as a map',
      icon: Download,
      when: frame.hosting.value || !post.theatre.shown.value?.ground.fog,
      run: () => reported(download(route).then(offerFile)),
    },
    {
      label: 'Load a map file…',
      icon: Upload,
      when: frame.hosting.value,
      run: () => chooseFiles(false, load, '.json,application/json'),
    },
  ];
}

function comfortCommands(post: Post): Command[] {
  const toggleMusic = () => {
    wantsMusic.value = !wantsMusic.value;
  };
  const music = wantsMusic.value ? 'Turn music off' : 'Turn music on';
  return [
    { label: 'Animation speed…', icon: Gauge, run: chooseSpeed },
    { label: music, icon: Music, when: Boolean(post.music.value), run: toggleMusic },
    { ...muteTool(), keys: [] },
    { label: 'Controls', icon: Keyboard, keys: ['?'], run: () => showKeys(post) },
    {
      label: 'AI overlay',
      icon: Radar,
      when: post.frame.hosting.value,
      run: post.frame.openConsole,
    },
  ];
}

function leavingCommands(post: Post): Command[] {
  const { you, battle } = post.theatre.shown.value ?? {};
  const isLive = !post.link.replaying.value;
  const isHost = isLive && post.frame.hosting.value;
  const inCampaign = post.campaign.value !== undefined;
  const ask = (verb: Verb, label: string, icon: LucideIcon, when: boolean, consequence: string) => {
    return { label, icon, when, run: () => askToSend(post, verb, label, consequence) };
  };
  const isPlaying = isLive && you !== undefined && battle?.phase === 'playing';
  const isFighting = isPlaying && !battle.winners;
  return [
    {
      label: 'Back to the result',
      icon: Trophy,
      when: isPlaying && !isFighting,
      run: () => void post.send({ verb: 'play-on', stop: true }),
    },
    ask({ verb: 'rematch' }, 'Start again', RotateCcw, isHost, 'This battle is given up.'),
    ask(
      { verb: 'campaign' },
      'Back to the campaign',
      MapIcon,
      isHost && inCampaign,
      'This battle is given up.',
    ),
    {
      label: 'Another map…',
      icon: MapIcon,
      when: isHost && !inCampaign,
      run: () => chooseMap(post),
    },
    ask({ verb: 'resign' }, 'Resign', Flag, isFighting, 'Your team loses this battle.'),
    { label: 'Exit to the lobby', icon: LogOut, run: () => goTo(null) },
  ];
}

export function commandGroups(post: Post): Command[][] {
  const groups = [turnCommands, viewCommands, fileCommands, comfortCommands, leavingCommands];
  return groups.map((group) => group(post).filter(({ when }) => when !== false));
}

/** These have buttons of their own, or no use for one. */
export function keyCommands(post: Post): Command[] {
  return [
    {
      label: 'All enemy threats',
      icon: TriangleAlert,
      keys: ['T'],
      run: () => toggleThreats(post),
    },
    { label: 'Danger range', icon: Radar, keys: ['D'], run: () => post.hold(post.cursor.value) },
    {
      label: 'Previous unit',
      icon: SkipBack,
      keys: ['Shift+N'],
      when: post.isMyTurn.value,
      run: () => post.selectNext(-1),
    },
    ...commandGroups(post).flat(),
  ].filter(({ when }) => when !== false);
}
