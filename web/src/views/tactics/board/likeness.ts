/** What a type with no picture should look like, guessed from its name and then its abilities. */
import {
  Bird,
  BowArrow,
  BrickWall,
  Bug,
  Building2,
  Castle,
  Coins,
  Crosshair,
  Eye,
  Factory,
  Flag,
  Flame,
  Footprints,
  HeartPulse,
  House,
  type LucideIcon,
  Mountain,
  Network,
  Pickaxe,
  Plane,
  Shield,
  Ship,
  Sparkles,
  Sprout,
  Sword,
  Tent,
  Trees,
  Truck,
  WandSparkles,
  Waves,
  Wheat,
} from 'lucide-preact';
import type { EntityType } from '../items';
import { roleOf } from './inks';

export interface Likeness {
  icon?: LucideIcon;
  /** Only for terrain. */
  colour?: string;
  /** Open ground, which would be noisy with a label on every square. */
  isPlain?: boolean;
}

const LANDS: [RegExp, Likeness][] = [
  [/bridge/, { colour: '#b98f5c' }],
  [/road|path|street/, { colour: '#cfc4a8' }],
  [/forest|wood|tree|jungle/, { colour: '#5b9a57', icon: Trees }],
  [/mountain|peak|cliff|crag/, { colour: '#a08d78', icon: Mountain }],
  [/hill/, { colour: '#b1b56c', icon: Mountain }],
  [/rock|stone/, { colour: '#a5a69f', icon: Mountain }],
  [/swamp|marsh|bog/, { colour: '#6f8f72', icon: Sprout }],
  [/sea\b|ocean|water|river|lake/, { colour: '#5a9fd4', icon: Waves, isPlain: true }],
  [/wall|impass|void|block/, { colour: '#5d626e', icon: BrickWall }],
  [/lava|fire/, { colour: '#d9693c', icon: Flame }],
  [/sand|desert|beach|shoal/, { colour: '#e4d29a' }],
  [/snow|\bice/, { colour: '#dfeaf0' }],
  [/ground|grass|meadow|plain|base|field|land/, { colour: '#a3c77d', isPlain: true }],
];

const THINGS: [RegExp, LucideIcon][] = [
  [/castle|\bhq\b|headquarter|fort|keep|dungeon/, Castle],
  [/factory|barrack|forge/, Factory],
  [/city|town/, Building2],
  [/house|village|hut/, House],
  [/camp|outpost/, Tent],
  [/farm|mill/, Wheat],
  [/quarry|\bmine|peasant|worker/, Pickaxe],
  [/tower|scout|recon|cyclops/, Eye],
  [/archer|bow/, BowArrow],
  [/mage|witch|wizard/, WandSparkles],
  [/dragon|fire/, Flame],
  [/spider|bug|worm/, Bug],
  [/knight|paladin|tank|guard/, Shield],
  [/ship|boat|naval/, Ship],
  [/merfolk|nautical/, Waves],
  [/plane|bomber|fighter|copter/, Plane],
  [/bird|eagle|flying/, Bird],
];

function iconOfAbility(type: EntityType): LucideIcon {
  const attacks = type.attacks ?? [];
  if (attacks.some(({ heals }) => heals)) return HeartPulse;
  if (attacks.some(({ max }) => max > 1)) return Crosshair;
  if (type.carries) return Truck;
  if (type.captures) return Flag;
  if (attacks.length > 0) return Sword;
  if (type.modifications || type.teleports) return Sparkles;
  if (type.products) return Factory;
  if (type.networks) return Network;
  if (type.income) return Coins;
  return type.move ? Footprints : House;
}

function hueOf(name: string): number {
  return [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
}

export function likenessOf(type: EntityType): Likeness {
  const name = type.name.toLowerCase();
  if (roleOf(type) !== 'terrain') {
    return { icon: THINGS.find(([words]) => words.test(name))?.[1] ?? iconOfAbility(type) };
  }
  const unknown = { colour: `hsl(${hueOf(name)} 26% 62%)`, icon: type.cover ? Shield : undefined };
  return LANDS.find(([words]) => words.test(name))?.[1] ?? unknown;
}
