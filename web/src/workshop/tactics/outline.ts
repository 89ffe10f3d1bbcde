/** What the engine says of a mode, as of the draft's last good version. */
import { untracked } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Sprites } from '../../views/tactics/board/sprites';
import type { EntityType, Mode, Square, Team, TypeIndex } from '../../views/tactics/items';
import { drafts } from '../api';
import { isPassing, type OpenDraft } from '../draft';
import { findFile, findFolder, jsonOf, namedFilesIn, type Settings } from './files/modes';
import { asFlag, asList, asNumber, asText, get, type JsonObject } from './files/values';
import { layersUnderType } from './inheritance';

export interface OutlinedType extends EntityType {
  file: string;
  visualOnly: boolean;
}

export interface ModeOutline {
  mode: Pick<Mode, 'colours' | 'blockColours' | 'maxHealth'>;
  types: OutlinedType[];
  /** By file, what the defaults and each tag give a type, with presets pulled in. */
  layers: Record<string, JsonObject>;
}

export interface DamageOutline {
  /** By attacker. Damage is in millionths of full health. */
  rows: [target: TypeIndex, attack: number, damage: number, counter: number][][];
}

export interface MapOutline {
  entities: [type: string, team: Team, at: Square, id: number][];
}

export interface Asked<Answer> {
  answer?: Answer;
  problem?: string;
}

const RETRY_AFTER_MS = 1500;

const latest = new WeakMap<OpenDraft, Map<string, { version?: string; answer: unknown }>>();

/** It asks again for each good version, and meanwhile keeps the answer that it has. */
export function useOutline<Answer>(draft: OpenDraft, about: string, settings: Settings) {
  const key = JSON.stringify({ about, settings });
  const game = draft.game.value;
  const answers = latest.get(draft) ?? new Map();
  latest.set(draft, answers);
  const [trouble, setTrouble] = useState<{ key: string; problem?: string }>();
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const known = answers.get(key);
    if (!game || (known && known.version === game.version)) return undefined;
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    drafts.outline<Answer>(draft.id, { about, settings }).then(
      (fresh) => {
        if (!isCurrent) return;
        const isSame = JSON.stringify(fresh) === JSON.stringify(known?.answer);
        answers.set(key, { version: game.version, answer: isSame ? known.answer : fresh });
        setTrouble({ key });
      },
      (error: Error) => {
        if (!isCurrent) return;
        if (error.cause !== 'too_fast') setTrouble({ key, problem: error.message });
        if (isPassing(error)) timer = setTimeout(() => setTries(tries + 1), RETRY_AFTER_MS);
      },
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft, key, game === null, game?.version, tries]);

  const problem = trouble?.key === key ? trouble.problem : undefined;
  return { answer: answers.get(key)?.answer, problem } as Asked<Answer>;
}

/** A mode's types, ready to draw. */
export interface Cast {
  outline: ModeOutline | undefined;
  /** The engine's, and then any that have not been in a good version. */
  types: OutlinedType[];
  sprites: Sprites;
  indexOf(name: string): TypeIndex | undefined;
  typeOf(name: string): OutlinedType | undefined;
  isLoading: boolean;
}

const PLAIN_LOOKS = {
  colours: ['#ffffff', '#ff6666', '#6666ff', '#66ff66', '#ffff66'],
  blockColours: false,
  maxHealth: 100,
};

/** Just enough to paint with. */
function sketchType(draft: OpenDraft, settings: Settings, name: string, file: string) {
  const layers = layersUnderType(draft, settings, file, {}).map(({ value }) => value);
  const values = [...layers, jsonOf(draft, file)];
  const merged = (...keys: string[]) =>
    values.map((each) => get(each, ...keys)).findLast((value) => value !== undefined);
  const folder = findFolder(draft, settings.ENTITY_TYPE_CONFIG_FOLDER ?? '');
  return {
    name,
    file,
    about: asText(merged('Description')),
    tags: asList(merged('Tags')).map(asText),
    layer: asNumber(merged('Layer')),
    sprite: { path: findFile(draft, folder + asText(merged('Sprite', 'FilePath'))) },
    move: asNumber(merged('Movement', 'Movement')),
    toCapture: asNumber(merged('Capture', 'PointsToCapture')),
    visualOnly: asFlag(merged('VisualOnly')),
  };
}

export function useCast(draft: OpenDraft, settings: Settings): Cast {
  const { answer: outline, problem } = useOutline<ModeOutline>(draft, 'mode', settings);
  const isLoading = !outline && !problem && !draft.trouble.value;
  const known = new Set(outline?.types.map(({ name }) => name.toLowerCase()));
  const isBehind = !outline || draft.game.value?.behind;
  const sketches = (isBehind ? namedFilesIn(draft, settings.ENTITY_TYPE_CONFIG_FOLDER) : [])
    .filter(({ name }) => !known.has(name.toLowerCase()))
    .map(({ name, path }) => sketchType(draft, settings, name, path));

  return useMemo(() => {
    const types = [...(outline?.types ?? []), ...sketches];
    const indexes = new Map(types.map(({ name }, index) => [name.toLowerCase(), index]));
    const addressOf = (path: string) => untracked(() => draft.pictureAt(path));
    const sprites = new Sprites(outline?.mode ?? PLAIN_LOOKS, new Map(types.entries()), addressOf);
    const indexOf = (name: string) => indexes.get(name.toLowerCase());
    const typeOf = (name: string) => types[indexOf(name) ?? -1];
    return { outline, types, sprites, indexOf, typeOf, isLoading };
  }, [draft, outline, isLoading, JSON.stringify(sketches)]);
}
