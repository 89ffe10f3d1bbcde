/** What a producer can make, with prices and details. */
import { Dialog } from '../../../ui/Dialog';
import { openOverlay } from '../../../ui/overlays';
import { Portrait } from '../board/Portrait';
import type { EntityKey, TypeIndex } from '../items';
import { type Position, typeOf } from '../position';
import { type Post, PostContext, usePost } from '../post';
import { canPay } from '../words';
import { Facts } from './Details';
import { Amounts } from './tokens';

interface ShopProps {
  position: Position;
  unit: EntityKey;
  onClose(): void;
}

function Product({ position, unit, index, onClose }: ShopProps & { index: TypeIndex }) {
  const post = usePost();
  const [type, sprites] = [position.types.get(index), post.sprites.value];
  if (!type || !sprites) return null;
  const { here = [], funds = [] } = position.offers.get(unit) ?? {};
  const offer = here.find(({ order }) => order.do === 'purchase' && order.which === index);
  const price = type.price ?? [];
  const buy = () => {
    onClose();
    if (offer) post.order(offer.order);
  };
  return (
    <li class="tactics-card">
      <Portrait sprites={sprites} type={index} team={position.entities.get(unit)?.team ?? 0} />
      <div class="grow">
        <div class="row tactics-price">
          <h3 class="grow" dir="auto">
            {type.name}
          </h3>
          {!offer && <small class="hint">{canPay(funds, price) ? 'Not now' : 'Too dear'}</small>}
          <button
            type="button"
            class={offer ? 'button primary' : 'button'}
            disabled={!offer}
            onClick={buy}
          >
            <span class="visually-hidden">Buy {type.name} for </span>
            <Amounts position={position} money={price} />
          </button>
        </div>
        <Facts position={position} type={type} />
      </div>
    </li>
  );
}

function Shop(props: ShopProps) {
  const { position, unit, onClose } = props;
  const { name = '', products = [] } = typeOf(position, unit) ?? {};
  const costOf = (index: TypeIndex) =>
    (position.types.get(index)?.price ?? []).reduce((a, b) => a + b, 0);
  return (
    <Dialog title={name} onClose={onClose}>
      <p class="row tactics-funds">
        To spend:{' '}
        <Amounts position={position} money={position.offers.get(unit)?.funds ?? []} income={[]} />
      </p>
      <ul class="tactics-shop">
        {products
          .toSorted((a, b) => costOf(a) - costOf(b))
          .map((index) => (
            <Product key={index} {...props} index={index} />
          ))}
      </ul>
    </Dialog>
  );
}

export function openShop(post: Post, position: Position, unit: EntityKey): void {
  openOverlay((close) => (
    <PostContext.Provider value={post}>
      <Shop position={position} unit={unit} onClose={close} />
    </PostContext.Provider>
  ));
}
