/** A form for any part of a file, made from its schema. */
import { ArrowDown, ArrowUp, Crosshair, Plus, Trash2, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useContext, useId, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { resolve, type Schema } from '../../schemas';
import { asList, asNumber, asText, type Json, sameWord } from '../files/values';
import { Adder } from './Adder';
import { Control } from './Control';
import { SquareChooser, useSheet } from './context';
import { Origin } from './Origin';
import { Section } from './Section';
import { holderAt, keysWithin, type Spot, setAt, shownValue, within } from './spot';
import { featureName, itemInWords, spoken, usualKeys } from './words';

interface FieldProps {
  spot: Spot;
  label?: string;
}

/** An object with no more keys than this shows them all. */
const FEW_KEYS = 4;
const ITEMS_AT_FIRST = 40;

function blankFor(schema: Schema): Json {
  const { type, properties, minimum = 0 } = schema;
  const kind = properties?.Type && resolve(properties.Type);
  if (type === 'object') return kind?.enum && !kind.default ? { Type: String(kind.enum[0]) } : {};
  if (type === 'boolean') return true;
  if (type === 'string') return String(schema.enum?.[0] ?? '');
  return type === 'array' ? [] : Math.max(minimum, 0);
}

function isScalar({ type }: Schema): boolean {
  return type !== 'object' && type !== 'array';
}

function useList(spot: Spot) {
  const { history } = useSheet();
  const change = (alter: (list: Json[]) => unknown) =>
    history.edit((root) => alter(holderAt(root, spot) as Json[]));
  const items = asList(shownValue(spot)).map((_, index) => within(spot, index));
  return {
    items,
    itemSchema: within(spot, 0).schema,
    hasRoom: items.length < (spot.schema.maxItems ?? Infinity),
    add: (value: Json) => change((list) => list.push(value)),
    remove: (index: number) => change((list) => list.splice(index, 1)),
    move: (index: number, to: number) =>
      change((list) => list.splice(to, 0, ...list.splice(index, 1))),
  };
}

interface RowProps {
  spot: Spot;
  label: string;
  id?: string;
  children: ComponentChildren;
}

function Row({ spot, label, id, children }: RowProps) {
  return (
    <div class="sheet-row" data-own={spot.own !== undefined}>
      <div class="sheet-label">
        {id ? <label for={id}>{label}</label> : <span>{label}</span>}
        <p id={id && `${id}-hint`} class="hint">
          {spot.schema.description}
        </p>
      </div>
      <div class="sheet-control">{children}</div>
      <Origin spot={spot} label={label} />
    </div>
  );
}

function Scalar({ spot, label }: Required<FieldProps>) {
  const id = useId();
  return (
    <Row spot={spot} label={label} id={id}>
      <Control spot={spot} id={id} hintId={`${id}-hint`} />
    </Row>
  );
}

function Names({ spot, label }: Required<FieldProps>) {
  const { items, itemSchema, hasRoom, add, remove } = useList(spot);
  const names = items.map((item) => asText(shownValue(item)));
  return (
    <Row spot={spot} label={label}>
      {names.map((name, index) => (
        <span key={index} class="sheet-chip">
          {name}
          <IconButton icon={X} label={`Remove ${name}`} onClick={() => remove(index)} />
        </span>
      ))}
      {hasRoom && <Adder label={label} what={itemSchema['x-names']} taken={names} onAdd={add} />}
    </Row>
  );
}

/** A list of numbers or choices, such as a price in each resource. */
function Series({ spot, label }: Required<FieldProps>) {
  const { items, itemSchema, hasRoom, add, remove } = useList(spot);
  const append = () => add(blankFor(itemSchema));
  const shorten = () => remove(items.length - 1);
  return (
    <Row spot={spot} label={label}>
      {items.map((item, index) => (
        <span key={index} class="sheet-part">
          <Control spot={item} label={`${label} ${index + 1}`} />
        </span>
      ))}
      {hasRoom && <IconButton icon={Plus} label={`Add to ${label}`} onClick={append} />}
      {items.length > 1 && (
        <IconButton icon={Trash2} label={`Remove the last of ${label}`} onClick={shorten} />
      )}
    </Row>
  );
}

/** A position, or a colour: a few numbers that are read together. */
function Tuple({ spot, label }: Required<FieldProps>) {
  const { history } = useSheet();
  const choose = useContext(SquareChooser);
  const [X, Y] = [within(spot, 'X'), within(spot, 'Y')];
  const point = () =>
    choose?.({ x: asNumber(shownValue(X)), y: asNumber(shownValue(Y)) }, ({ x, y }) =>
      history.edit((root) => {
        setAt(root, X, x);
        setAt(root, Y, y);
      }),
    );
  return (
    <Row spot={spot} label={label}>
      {Object.keys(spot.schema.properties ?? {}).map((key) => (
        <span key={key} class="sheet-part">
          <span class="hint">{key}</span>
          <Control spot={within(spot, key)} label={`${label} ${key}`} />
        </span>
      ))}
      {choose && (
        <IconButton icon={Crosshair} label={`Choose ${label} on the map`} onClick={point} />
      )}
    </Row>
  );
}

/** `adder` stands in for the button that adds a blank item. */
export function Items({
  spot,
  label,
  adder,
}: Required<FieldProps> & { adder?: ComponentChildren }) {
  const { items, itemSchema, hasRoom, add, remove, move } = useList(spot);
  // Those past the fewest that it has had were added here, and so appear open.
  const fewest = useRef(items.length);
  fewest.current = Math.min(fewest.current, items.length);
  const [most, setMost] = useState(ITEMS_AT_FIRST);
  const areShort = items.length <= 3 && !adder;
  const tools = (index: number, name: string) => (
    <>
      {index > 0 && (
        <IconButton
          icon={ArrowUp}
          label={`Move up ${name}`}
          onClick={() => move(index, index - 1)}
        />
      )}
      {index < items.length - 1 && (
        <IconButton
          icon={ArrowDown}
          label={`Move down ${name}`}
          onClick={() => move(index, index + 1)}
        />
      )}
      <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => remove(index)} />
    </>
  );
  const shown = items.slice(0, most).map((item, index) => {
    const name = itemInWords(shownValue(item)) || `${label} ${index + 1}`;
    return (
      <Section
        key={index}
        label={name}
        startsOpen={areShort || index >= fewest.current}
        tools={tools(index, name)}
        content={() => <Members spot={item} />}
      />
    );
  });
  const blank = (
    <button type="button" class="button quiet sheet-more" onClick={() => add(blankFor(itemSchema))}>
      <Plus size={16} /> Add to {label.toLowerCase()}
    </button>
  );
  return (
    <>
      {shown}
      {items.length > most && (
        <button type="button" class="button quiet sheet-more" onClick={() => setMost(most * 2)}>
          Show more of the {items.length}
        </button>
      )}
      {hasRoom && (adder ?? blank)}
    </>
  );
}

/** An object whose keys are names: costs by tag, weights by feature, profiles. */
function Table({ spot, label }: Required<FieldProps>) {
  const { history } = useSheet();
  const keys = keysWithin(spot);
  const what = spot.schema['x-keys'];
  function add(name: string) {
    const added = within(spot, name);
    history.edit((root) => setAt(root, added, blankFor(added.schema)));
  }
  return (
    <>
      {keys.map((key) => {
        const row = within(spot, key);
        const bare = { ...row, schema: { ...row.schema, description: undefined } };
        return <Field key={key} spot={bare} label={what === 'feature' ? featureName(key) : key} />;
      })}
      <Adder label={label} what={what} taken={keys} onAdd={add} />
    </>
  );
}

/** An object's keys: those that have a value or usually do, and the rest on request. */
export function Members({ spot, except = [] }: { spot: Spot; except?: string[] }) {
  const [showsAll, setShowsAll] = useState(false);
  // A field does not vanish as it is cleared.
  const seen = useRef(new Set<string>()).current;
  const properties = spot.schema.properties ?? {};
  const members = Object.keys(properties)
    .filter((key) => !except.includes(key))
    .map((key) => within(spot, key))
    .filter(({ schema }) => !schema['x-hidden']);
  const usual = usualKeys(shownValue(spot));
  const isShown = (member: Spot) => {
    const key = String(member.key);
    if (shownValue(member) !== undefined) seen.add(key);
    const isUsual = usual.includes(key);
    return seen.has(key) || isUsual || members.length <= FEW_KEYS || !spot.parent || showsAll;
  };
  const shown = members.filter(isShown);
  const hidden = members.filter((member) => !shown.includes(member));
  const strange = keysWithin({ ...spot, layers: [] }).filter(
    (key) => !Object.keys(properties).some((each) => sameWord(each, key)),
  );
  return (
    <>
      {shown.map((member) => (
        <Field key={member.key} spot={member} />
      ))}
      {hidden.length > 0 && (
        <button type="button" class="button quiet sheet-more" onClick={() => setShowsAll(true)}>
          <Plus size={16} />
          <span class="clipped">
            {hidden.length} more: {hidden.map(({ schema }) => schema.title).join(', ')}
          </span>
        </button>
      )}
      {strange.length > 0 && <p class="hint sheet-note">Kept as written: {strange.join(', ')}</p>}
    </>
  );
}

export function Field({ spot, label = spot.schema.title ?? spoken(`${spot.key}`) }: FieldProps) {
  const { schema } = spot;
  const props = { spot, label };
  if (isScalar(schema)) return <Scalar {...props} />;
  const item = schema.items && resolve(schema.items);
  if (item && isScalar(item)) {
    return item.type === 'string' && !item.enum ? <Names {...props} /> : <Series {...props} />;
  }
  const keys = Object.keys(schema.properties ?? {});
  if (keys.length > 0 && keys.every((key) => key.length === 1)) return <Tuple {...props} />;

  const content = () => {
    if (item) return <Items {...props} />;
    return schema.properties ? <Members spot={spot} /> : <Table {...props} />;
  };
  // What is merged key by key is inherited key by key, unless it is a named thing such as a profile.
  const isMerged = !spot.isWhole && spot.own !== undefined && spot.layers.length > 0;
  const isNamed = !spot.parent?.schema.properties;
  const origin = <Origin spot={isMerged ? { ...spot, layers: [] } : spot} label={label} />;
  const isSet = spot.own !== undefined || (spot.parent?.parent && spot.layers.length > 0);
  return (
    <Section
      label={label}
      about={schema.description}
      startsOpen={
        (Boolean(isSet) && spot.key !== 'EntityConfig') ||
        spot.key === 'Detail' ||
        spot.key === 'Modules'
      }
      tools={(!isMerged || isNamed) && origin}
      content={content}
    />
  );
}
