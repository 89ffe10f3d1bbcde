/** The editor of a map, or of a mode's map defaults. */
import { useState } from 'preact/hooks';
import type { EditorProps } from '../editors';
import { findFile } from './files/modes';
import { SquareChooser, useSheet } from './forms/context';
import { Members } from './forms/Field';
import { OpenSheet, UndoButtons } from './forms/OpenSheet';
import { boardOf } from './map/board';
import { MapPainter, useEasel } from './map/MapPainter';
import { askForSquare } from './map/SquarePicker';
import { TeamsForm } from './map/TeamsForm';
import { TriggersForm } from './map/TriggersForm';
import './map/map.css';

const TABS = ['Paint', 'Teams', 'Triggers', 'Settings'] as const;

/** These have a tab or a tool of their own. */
const ELSEWHERE = ['TeamsConfig', 'Triggers', 'TurnLimit', 'Width', 'Height'];

function Tabs() {
  const sheet = useSheet();
  const { draft, path, settings, root } = sheet;
  const hasBoard = boardOf(sheet).layout.squares.length > 0;
  const isDefaults = findFile(draft, settings.MAP_CONFIG_DEFAULTS_FILE) === path;
  const [tab, setTab] = useState<(typeof TABS)[number]>(isDefaults ? 'Teams' : 'Paint');
  const easel = useEasel();
  return (
    <SquareChooser value={hasBoard ? (now, use) => askForSquare(sheet, now, use) : null}>
      <div class="sheet-bar">
        <fieldset class="map-tabs grow" aria-label="Part of the map">
          {TABS.map((each) => (
            <button
              key={each}
              type="button"
              class="button quiet"
              aria-pressed={each === tab}
              onClick={() => setTab(each)}
            >
              {each}
            </button>
          ))}
        </fieldset>
        <UndoButtons />
      </div>
      {tab === 'Paint' && <MapPainter easel={easel} />}
      {tab === 'Teams' && <TeamsForm />}
      {tab === 'Triggers' && <TriggersForm />}
      {tab === 'Settings' && (
        <div class="sheet">
          <Members spot={root} except={ELSEWHERE} />
        </div>
      )}
    </SquareChooser>
  );
}

export function MapEditor(props: EditorProps) {
  return (
    <OpenSheet {...props}>
      <Tabs />
    </OpenSheet>
  );
}
