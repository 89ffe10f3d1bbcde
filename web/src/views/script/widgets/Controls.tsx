/** The fields that hold a half-made choice: lists, numbers and lines of text. */
import { useId } from 'preact/hooks';
import { type Control as ControlWidget, wordsFor } from '../forms';
import type { InputWidget, ListItem, ListWidget, NumberWidget } from '../items';
import { useSitting } from '../sitting';
import { Die } from './Die';
import { Image } from './Image';
import { Stepper } from './Stepper';
import './controls.css';

/** Enter in a field presses the first button that sends it. */
function pressButtonFor(field: string, input: HTMLElement): void {
  const buttons = input.closest('.script')?.querySelectorAll<HTMLElement>('[data-sends]') ?? [];
  [...buttons].find(({ dataset }) => JSON.parse(dataset.sends ?? '[]').includes(field))?.click();
}

function ItemFace({ item: { label, picture, die } }: { item: ListItem }) {
  if (die !== undefined) return <Die die={{ face: die, picture }} pips />;
  return picture ? <Image picture={picture} silent /> : <bdi>{label}</bdi>;
}

function List({ widget }: { widget: ListWidget }) {
  const { fields } = useSitting();
  const group = useId();
  const { field, items = [], label, several, row } = widget;
  const picked = fields.picked(widget);
  return (
    <fieldset class="script-control" aria-label={label ? undefined : wordsFor(field)}>
      {label && <legend dir="auto">{label}</legend>}
      <div class={row ? 'script-list in-a-row' : 'script-list'}>
        {items.map((item, at) => (
          <label
            key={at}
            class={item.picture || item.die !== undefined ? 'script-pick' : 'script-item'}
          >
            <input
              type={(several ? 'checkbox' : 'radio') as 'radio'}
              name={group}
              aria-label={item.label}
              data-control={`${field} ${at}`}
              checked={picked[at]}
              onChange={() => fields.toggle(widget, at)}
              onKeyDown={(event) =>
                event.key === 'Enter' && pressButtonFor(field, event.currentTarget)
              }
            />
            <ItemFace item={item} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function NumberField({ widget }: { widget: NumberWidget }) {
  const { fields } = useSitting();
  const { field, label = wordsFor(field), min, max } = widget;
  return (
    <Stepper
      label={label}
      control={field}
      text={fields.text(widget)}
      min={min}
      max={max}
      onText={(text) => fields.enter(widget, text)}
      onEnter={(input) => pressButtonFor(field, input)}
    />
  );
}

function Input({ widget }: { widget: InputWidget }) {
  const { fields } = useSitting();
  const id = useId();
  const { field, label = wordsFor(field), placeholder, length } = widget;
  return (
    <div class="script-control script-input">
      <label for={id} dir="auto">
        {label}
      </label>
      <input
        id={id}
        class="field"
        dir="auto"
        autocomplete="off"
        placeholder={placeholder}
        maxLength={length}
        data-control={field}
        value={fields.text(widget)}
        onInput={(event) => fields.enter(widget, event.currentTarget.value)}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key === 'Enter' && !isComposing) pressButtonFor(field, currentTarget);
        }}
      />
    </div>
  );
}

export function Control({ widget }: { widget: ControlWidget }) {
  switch (widget.type) {
    case 'list':
      return <List widget={widget} />;
    case 'number':
      return <NumberField widget={widget} />;
    case 'input':
      return <Input widget={widget} />;
  }
}
