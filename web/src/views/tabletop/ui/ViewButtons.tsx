import { IconButton } from '../../../ui/IconButton';
import { VIEW_BUTTONS } from '../navigation';
import type { PartProps } from './part';

export function ViewButtons({ table, pointers }: PartProps) {
  return (
    <div class="view-buttons floating">
      {VIEW_BUTTONS.map(({ label, icon, essential, run }) => (
        <IconButton
          key={label}
          icon={icon}
          class={essential ? '' : 'spare'}
          label={label}
          onClick={() => run(table, pointers.surface)}
        />
      ))}
    </div>
  );
}
