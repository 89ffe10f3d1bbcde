/** The table of who damages whom. */
import { Swords } from 'lucide-preact';
import { Problem } from '../../ui/Form';
import { EmptyState, Loading } from '../../ui/status';
import { Portrait } from '../../views/tactics/board/Portrait';
import type { PageProps } from '../editors';
import { ModePage, type ModeProps } from './ModePage';
import { type Cast, type DamageOutline, useCast, useOutline } from './outline';

const FULL_HEALTH = 1_000_000;

type Exchange = DamageOutline['rows'][number][number];

function Cell({ cast, by, exchange }: { cast: Cast; by: number; exchange: Exchange | undefined }) {
  if (!exchange) return <td class="hint">–</td>;
  const [, attack, damage, counter] = exchange;
  const shown = (amount: number) =>
    Number(
      ((amount / FULL_HEALTH) * cast.sprites.mode.maxHealth).toFixed(
        cast.sprites.mode.maxHealth < 10 ? 2 : 1,
      ),
    );
  const hits = Math.ceil(FULL_HEALTH / damage);
  const name = cast.types[by]?.attacks?.[attack]?.name ?? 'Attack';
  const outcome =
    damage > 0 ? `destroys it in ${hits} such ${hits > 1 ? 'hits' : 'hit'}` : 'is harmless';
  return (
    <td style={{ '--heat': `${(damage / FULL_HEALTH) * 55}%` }} title={`${name} ${outcome}`}>
      <b>{shown(damage)}</b> {counter > 0 && <small>{shown(counter)} back</small>}
    </td>
  );
}

function Content({ draft, mode }: ModeProps) {
  const cast = useCast(draft, mode.settings);
  const { answer, problem } = useOutline<DamageOutline>(draft, 'damage', mode.settings);
  if (problem) return <Problem message={problem} />;
  if (!answer || answer.rows.length !== cast.outline?.types.length) {
    return <Loading>Working it out…</Loading>;
  }
  const attackers = answer.rows.flatMap((row, index) => (row.length > 0 ? [index] : []));
  const targets = cast.types.flatMap(({ attackable }, index) => (attackable ? [index] : []));
  if (attackers.length === 0) return <EmptyState icon={Swords}>Nothing can attack yet.</EmptyState>;
  const heading = (index: number, team: number) => (
    <button type="button" onClick={() => draft.show(cast.types[index]?.file ?? '')}>
      <Portrait sprites={cast.sprites} type={index} team={team} />
      {cast.types[index]?.name}
    </button>
  );
  const cells = (by: number) => {
    const row = new Map(answer.rows[by]?.map((exchange) => [exchange[0], exchange]));
    return targets.map((at) => <Cell key={at} cast={cast} by={by} exchange={row.get(at)} />);
  };
  return (
    <>
      <p class="hint damage-about">
        What each row’s best attack takes from a column’s {cast.sprites.mode.maxHealth} health, and
        what it gets back: both unhurt, as near as the attack allows, with no cover and no luck.
        {draft.game.value?.behind && ' The game has errors, so this is its last good version.'}
      </p>
      <div class="damage">
        <table aria-label="Damage">
          <thead>
            <tr>
              <th scope="col" class="hint">
                Attacker
              </th>
              {targets.map((index) => (
                <th key={index} scope="col">
                  {heading(index, 2)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {attackers.map((index) => (
              <tr key={index}>
                <th scope="row">{heading(index, 1)}</th>
                {cells(index)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function Damage({ draft }: PageProps) {
  return <ModePage draft={draft} title="Who damages whom" Content={Content} />;
}
