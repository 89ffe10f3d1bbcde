/** The buttons that make moves. */
import { formFor } from '../forms';
import { type ButtonWidget, isFieldName, type Offer } from '../items';
import { isLegal } from '../offers';
import { useSitting } from '../sitting';
import { Control } from './Controls';
import { Image } from './Image';
import { readLabel } from './Text';

interface MoveButtonProps {
  widget: ButtonWidget;
  args: unknown[];
  /** The fields that the arguments came from. */
  fields: string[];
}

/** Not `disabled`, which would throw the keyboard's focus away after every move. */
function MoveButton({ widget, args, fields }: MoveButtonProps) {
  const sitting = useSitting();
  const { move, tone, size, picture, disabled } = widget;
  const label = readLabel(widget.label, sitting);
  const isOpen = !disabled && isLegal(sitting.offers.value, move, args);
  return (
    <button
      type="button"
      class={picture ? 'script-button pictured' : 'script-button'}
      aria-disabled={!isOpen}
      aria-label={picture && label}
      title={picture && label}
      data-tone={tone}
      data-size={size}
      data-control={JSON.stringify([move, widget.args])}
      data-sends={JSON.stringify(fields)}
      onClick={() => isOpen && sitting.send({ verb: 'play', move, args }, fields)}
    >
      {picture ? <Image picture={picture} silent /> : <bdi>{label}</bdi>}
    </button>
  );
}

export function Button({ widget }: { widget: ButtonWidget }) {
  const sitting = useSitting();
  const given = widget.args ?? [];
  const args = given.map((arg) => (isFieldName(arg) ? sitting.valueOf(arg.field) : arg));
  const fields = given.filter(isFieldName).map(({ field }) => field);
  return <MoveButton widget={widget} args={args} fields={fields} />;
}

function MoveForm({ offer, isMain }: { offer: Offer; isMain: boolean }) {
  const { controls, args } = formFor(offer, useSitting().fields);
  const { name: move, label } = offer;
  const widget: ButtonWidget = { type: 'button', move, label, tone: isMain ? 'accent' : undefined };
  const button = <MoveButton widget={widget} args={args} fields={controls.map((c) => c.field)} />;
  if (controls.length === 0) return button;
  return (
    <fieldset class="script-form" aria-label={label}>
      {controls.map((control) => (
        <Control key={control.field} widget={control} />
      ))}
      {button}
    </fieldset>
  );
}

export function MoveForms({ only }: { only?: string[] }) {
  const offers = useSitting().offers.value.filter(({ name }) => !only || only.includes(name));
  return (
    <div class="script-moves">
      {offers.map((offer) => (
        <MoveForm
          key={offer.name}
          offer={offer}
          isMain={offers.length === 1 || !!offer.args?.length}
        />
      ))}
    </div>
  );
}
