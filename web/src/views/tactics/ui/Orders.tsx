/** The chosen unit's actions, the forecast before one is given, and the buttons of a turn. */
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Check,
  Ellipsis,
  FastForward,
  Flag,
  Footprints,
  Fuel,
  LogIn,
  type LucideIcon,
  ShoppingCart,
  SkipForward,
  Sparkles,
  Swords,
  Undo2,
  X,
} from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { inGroups, Menu } from '../../../ui/Menu';
import { openOverlay } from '../../../ui/overlays';
import { ableAt, isArmedWith, offersAt, readyUnits } from '../choice';
import { type Command, commandGroups } from '../commands';
import type { Offer, Order } from '../items';
import { type Position, typeOf } from '../position';
import { type Post, usePost } from '../post';
import { forecastOf } from '../words';
import { openShop } from './Shop';

const ICONS: Record<Order['do'], LucideIcon> = {
  move: Footprints,
  attack: Swords,
  capture: Flag,
  purchase: ShoppingCart,
  'pick-up': ArrowUpFromLine,
  board: LogIn,
  drop: ArrowDownToLine,
  modify: Sparkles,
  resupply: Fuel,
  wait: Check,
};

/** One for each kind of thing that the chosen unit can do where it stands. */
function actionsOf(post: Post, position: Position): Command[] {
  const { unit = '' } = post.choice.value;
  const offers = position.offers.get(unit);
  if (!offers) return [];
  const home = position.entities.get(unit)?.at;
  const isAimed = ({ order, aim = home }: Offer) =>
    order.do === 'attack' || order.do === 'modify' || aim !== home;
  const actions = offers.here
    .filter(({ order }) => order.do !== 'purchase')
    .filter(
      (offer, at, all) =>
        !isAimed(offer) || all.findIndex(({ order }) => isArmedWith(order, offer.order)) === at,
    )
    .map((offer) => {
      const { order, label, capture } = offer;
      return {
        label: capture ? `${label} (${forecastOf(position, offer)})` : label,
        icon: ICONS[order.do],
        run: () =>
          isAimed(offer) ? post.arm({ do: order.do, which: order.which }) : post.order(order),
      };
    });
  if (!typeOf(position, unit)?.products) return actions;
  return [
    { label: 'Buy…', icon: ICONS.purchase, run: () => openShop(post, position, unit) },
    ...actions,
  ];
}

export function openActionMenu(post: Post, button?: HTMLElement): void {
  const position = post.theatre.shown.peek();
  const box = (button ?? post.canvas.current)?.getBoundingClientRect();
  if (!position || !box) return;
  const groups = [actionsOf(post, position), ...commandGroups(post)];
  const entries = inGroups(
    groups.map((group) => group.map((one) => ({ ...one, keys: one.keys?.[0] }))),
  );
  const at = { x: box.left + 8, y: box.top + 8 };
  openOverlay((close) => <Menu at={at} label="Actions" entries={entries} onClose={close} />);
}

function Forecast({
  position,
  offer,
  isFirst,
}: {
  position: Position;
  offer: Offer;
  isFirst: boolean;
}) {
  const post = usePost();
  const Icon = ICONS[offer.order.do];
  return (
    <div class="tactics-forecast" data-fatal={offer.dies}>
      <button
        type="button"
        class={isFirst ? 'button primary' : 'button'}
        onClick={() => post.order(offer.order)}
      >
        <Icon size={17} />
        <bdi>{offer.label}</bdi>
      </button>
      <ul class="grow">
        {forecastOf(position, offer).map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

/** A tap on a friend that the chosen unit could move to, or help, may have been meant to choose it. */
function Instead({ position }: { position: Position }) {
  const post = usePost();
  const [friend] = ableAt(position, post.choice.value.aim ?? -1);
  if (friend === undefined) return null;
  return (
    <button type="button" class="button" onClick={() => post.select(position, friend)}>
      <bdi class="clipped">Choose {typeOf(position, friend)?.name}</bdi>
    </button>
  );
}

/** Choosing something that only produces goes straight to its wares. */
function useShopAtOnce(post: Post, position: Position): void {
  const { unit = '' } = post.choice.value;
  useLayoutEffect(() => {
    const { products, move, attacks } = typeOf(position, unit) ?? {};
    const hasWares = position.offers.get(unit)?.here.some(({ order }) => order.do === 'purchase');
    if (products && hasWares && !move && !attacks && !position.battle.listens)
      openShop(post, position, unit);
  }, [unit]);
}

export function Orders({ position }: { position: Position }) {
  const post = usePost();
  useShopAtOnce(post, position);
  const choice = post.choice.value;
  const type = typeOf(position, choice.unit ?? '');
  if (!type || post.theatre.isBusy.value) return null;
  const aimed = choice.aim === undefined ? [] : offersAt(position, choice, choice.aim);
  const offers = choice.isPinned ? aimed : aimed.filter(({ order }) => order.do !== 'move');
  const actions = offers.length > 0 || choice.armed ? [] : actionsOf(post, position);
  return (
    <section class="tactics-orders" aria-label={`Orders for ${type.name}`}>
      <div class="grow">
        {offers.map((offer, at) => (
          <Forecast key={at} position={position} offer={offer} isFirst={at === 0} />
        ))}
        {choice.isPinned && !choice.armed && <Instead position={position} />}
        {choice.armed && offers.length === 0 && <p>Choose a target.</p>}
        {actions.map(({ label, icon: Icon, run }, at) => (
          <button key={at} type="button" class="button" onClick={run}>
            <Icon size={17} />
            <bdi class="clipped">{label}</bdi>
          </button>
        ))}
      </div>
      <IconButton icon={X} label="Cancel" onClick={() => post.back()} />
    </section>
  );
}

export function TurnButtons({ position }: { position: Position }) {
  const post = usePost();
  const isMyTurn = post.isMyTurn.value;
  const ready = readyUnits(position).length;
  const canUndo = position.you?.canUndo;
  return (
    <div class="tactics-turn">
      <button
        type="button"
        class="button"
        aria-haspopup="menu"
        title="Actions (M)"
        onClick={({ currentTarget }) => openActionMenu(post, currentTarget)}
      >
        <Ellipsis size={18} />
        <span class={isMyTurn ? 'visually-hidden' : ''}>Actions</span>
      </button>
      {isMyTurn ? (
        <>
          <IconButton
            icon={Undo2}
            label="Undo move"
            disabled={!canUndo}
            onClick={() => post.undo()}
          />
          <button
            type="button"
            class="button"
            title="Next unit (N)"
            disabled={ready === 0}
            onClick={() => post.selectNext(1)}
          >
            <SkipForward size={17} />
            <span class="visually-hidden">Next unit, of </span>
            {ready}
          </button>
          <button
            type="button"
            class={ready > 0 ? 'button wide' : 'button primary wide'}
            onClick={() => post.endTurn()}
          >
            End turn
          </button>
        </>
      ) : (
        <button
          type="button"
          class="button wide"
          disabled={!post.theatre.isBusy.value}
          onClick={() => post.theatre.skip()}
        >
          <FastForward size={17} />
          Skip ahead
        </button>
      )}
    </div>
  );
}
