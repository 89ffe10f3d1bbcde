import { FrontDoor } from '../account/FrontDoor';
import { Introduction } from '../account/Introduction';
import { me, site } from '../account/session';
import { Overlays } from '../ui/overlays';
import { Loading } from '../ui/status';
import { Toasts } from '../ui/toast';
import { address } from './address';
import { Home } from './Home';
import './app.css';

function Screen() {
  if (!site.value) return <Loading>Reaching the server…</Loading>;
  if (!me.value) return <FrontDoor site={site.value} ticket={address.value} />;
  if (!me.value.introduced) return <Introduction me={me.value} />;
  return <Home key={me.value.id} me={me.value} />;
}

export function App() {
  return (
    <>
      <Screen />
      <Overlays />
      <Toasts />
    </>
  );
}
