/** A map's victory conditions and other triggers, which the format keeps in one list. */
import { Plus, Trophy } from 'lucide-preact';
import type { MenuEntry } from '../../../ui/Menu';
import { opensMenu } from '../../../ui/overlays';
import { roleOf } from '../../../views/tactics/board/inks';
import {
  asFlag,
  asList,
  asText,
  get,
  type JsonObject,
  listIn,
  sameName,
  sameWord,
  teamId,
} from '../files/values';
import { type Sheet, useSheet } from '../forms/context';
import { Field, Items } from '../forms/Field';
import { FileLink } from '../forms/Origin';
import { shownValue, within } from '../forms/spot';
import { triggerInWords } from '../forms/words';
import { boardOf } from './board';
import { pointAt, standing, underneath } from './layout';
import { activeTeams, routTriggers, victory } from './teams';

function usualTriggers(sheet: Sheet): Record<'victories' | 'others', Record<string, JsonObject[]>> {
  const { cast, root, names } = sheet;
  const { layout } = boardOf(sheet);
  const teams = activeTeams(shownValue(within(root, 'TeamsConfig')));
  const [team = 1] = teams;
  const TeamId = teamId(team);
  const position = (at: number) => {
    const { x, y } = pointAt({ ...layout, width: layout.width || 1 }, at);
    return { X: x, Y: y };
  };
  const prize = standing(layout).findLast(
    (placed) => placed.team !== team && cast.typeOf(placed.type)?.toCapture,
  );
  const captured = {
    Type: 'ENTITY',
    EntitySelector: {
      Position: position(prize?.at ?? 0),
      ...(prize && { EntityType: prize.type }),
    },
    CheckIsCaptured: true,
    CapturedByTeamId: TeamId,
  };
  const EntityType = cast.types.find((type) => roleOf(type) === 'unit')?.name ?? '';
  const turn = (TurnNumber: number) => [{ Type: 'TURN_NUMBER', TurnNumber }];
  const corner = position(Math.max(0, layout.squares.length - 1));
  const arrival = { Type: 'INSERT_ENTITY', EntityType, TeamId, Position: position(0) };
  const message = { Type: 'SEND_NOTIFICATION', Notifications: [{ Text: 'To battle!' }] };
  const unitTag = names('tag').find((tag) => sameName(tag, 'Unit'));
  return {
    victories: {
      'Be the last team standing': routTriggers(teams, unitTag),
      'Capture a building': [victory(team, [captured])],
      'Hold out until a turn': [victory(team, turn(10))],
      'Reach a square': [victory(team, [{ Type: 'ENTITY_POSITION', TeamId, Position: corner }])],
    },
    others: {
      'A message': [{ Conditions: turn(1), Actions: [message] }],
      Reinforcements: [{ Conditions: turn(3), Actions: [arrival] }],
      'An empty trigger': [{ Conditions: [], Actions: [] }],
    },
  };
}

function FromDefaults() {
  const sheet = useSheet();
  const { json, history } = sheet;
  const { defaultsFile, rules } = boardOf(sheet);
  const triggers = asList(get(rules.defaults, 'Triggers'));
  if (!defaultsFile || triggers.length === 0 || asFlag(get(json, 'ImportedDefaults'))) return null;
  const areUsed = underneath(json, rules.defaults, 'Triggers') !== undefined;
  const toggle = () =>
    history.edit((root) => {
      const ignored = listIn(root, 'IgnoreMapDefaults');
      const index = ignored.findIndex((key) => sameWord(asText(key), 'Triggers'));
      if (index < 0) ignored.push('Triggers');
      else ignored.splice(index, 1);
    });
  return (
    <>
      <h3>
        From <FileLink file={defaultsFile} />
      </h3>
      <label class="checkbox">
        <input type="checkbox" checked={areUsed} onChange={toggle} />
        Use these on this map too
      </label>
      <ul class="map-triggers" data-used={areUsed}>
        {triggers.map((trigger, index) => (
          <li key={index}>{triggerInWords(trigger)}</li>
        ))}
      </ul>
    </>
  );
}

export function TriggersForm() {
  const sheet = useSheet();
  const { root, history } = sheet;
  const { victories, others } = usualTriggers(sheet);
  const entries = (kinds: Record<string, JsonObject[]>): MenuEntry[] =>
    Object.entries(kinds).map(([label, triggers]) => ({
      label,
      run: () => history.edit((json) => listIn(json, 'Triggers').push(...triggers)),
    }));
  const adder = (
    <div class="sheet-actions">
      <button type="button" class="button" {...opensMenu('A way to win', entries(victories))}>
        <Trophy size={16} /> Add a way to win
      </button>
      <button type="button" class="button" {...opensMenu('A trigger', entries(others))}>
        <Plus size={16} /> Add a trigger
      </button>
    </div>
  );
  const older = [
    within(root, 'WinConditions'),
    within(within(root, 'Conditions'), 'WinConditions'),
  ];
  return (
    <div class="sheet">
      <Field spot={within(root, 'TurnLimit')} />
      <h3>Ways to win, and other triggers</h3>
      <Items spot={within(root, 'Triggers')} label="Triggers" adder={adder} />
      {older.map((spot, index) => shownValue(spot) && <Field key={index} spot={spot} />)}
      <FromDefaults />
    </div>
  );
}
