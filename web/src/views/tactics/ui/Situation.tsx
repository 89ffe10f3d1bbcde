/** How a battle is won, and how each team is doing. */
import type { ComponentChildren } from 'preact';
import type { Stats } from '../items';
import { type Position, teamName } from '../position';
import { usePost } from '../post';
import { Amounts, Emblem, playerOf } from './tokens';

type Props = { position: Position };

export function Goals({ position }: Props) {
  const { about, goals, fog } = position.ground;
  return (
    <div class="tactics-goals">
      {about && <p dir="auto">{about}</p>}
      <ul aria-label="Goals">
        {goals.map(({ team, text }, at) => (
          <li key={at}>
            <Emblem position={position} team={team} />
            <span>
              <b>{teamName(position, team)}:</b> <bdi>{text}</bdi>
            </span>
          </li>
        ))}
      </ul>
      {fog && <p class="hint">Fog of war: you see only what your side can see.</p>}
    </div>
  );
}

export function Statistics({ position }: Props) {
  const post = usePost();
  const { teams } = position.battle;
  const rows: [string, (stats: Stats) => ComponentChildren][] = [
    ['Damage done', ({ damageDone }) => Math.round(damageDone)],
    ['Damage taken', ({ damageTaken }) => Math.round(damageTaken)],
    ['Bought', ({ purchased }) => purchased],
    ['Lost', ({ lost }) => lost],
    ['Captured', ({ captures }) => captures],
    ['Earned', ({ earned }) => <Amounts position={position} money={earned} />],
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with many teams, keys must scroll it
    <div class="tactics-statistics" tabIndex={0}>
      <table aria-label="Statistics">
        <thead>
          <tr>
            <td />
            {teams.map(({ team, name, resigned }) => (
              <th key={team} scope="col">
                <Emblem position={position} team={team} /> <bdi>{name}</bdi>
                <small dir="auto">{resigned ? 'resigned' : playerOf(post, position, team)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, figureOf]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {teams.map(({ team, stats }) => (
                <td key={team}>{stats ? figureOf(stats) : '?'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
