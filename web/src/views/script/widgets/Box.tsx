import type { ComponentChildren } from 'preact';
import type { BoxWidget } from '../items';
import { PlayerTag } from '../match/PlayerTag';
import { useSitting } from '../sitting';

export function Box({ widget, children }: { widget: BoxWidget; children: ComponentChildren }) {
  const sitting = useSitting();
  const { type, title, player, align, tone, bare, columns } = widget;
  const { players, waiting, stage } = sitting.game.value;
  const name = [player && sitting.nameOf(player), title].filter(Boolean).join(': ');
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: it has a role whenever it has a name
    <div
      class={`script-box script-${type}`}
      role={name ? 'group' : undefined}
      aria-label={name || undefined}
      data-align={align}
      data-tone={tone}
      data-bare={bare}
      data-waited={player && stage === 'playing' && waiting?.includes(player)}
      data-out={player && players?.[player - 1]?.out}
      style={{ '--columns': columns ?? 1 }}
    >
      {name && (
        <div class="script-box-head">
          {player && <PlayerTag player={player} />}
          {title && <h2 dir="auto">{title}</h2>}
        </div>
      )}
      <div class="script-box-body">{children}</div>
    </div>
  );
}
