import { FrontDoor } from '../account/FrontDoor';
import { Introduction } from '../account/Introduction';
import { me, site } from '../account/session';
import { OnDemand } from '../ui/OnDemand';
import { Overlays } from '../ui/overlays';
import { Loading } from '../ui/status';
import { Toasts } from '../ui/toast';
import { address, resetToken } from './address';
import { Home } from './Home';
import './app.css';

function Reset({ token }: { token: string }) {
  return (
    <main class="page">
      <OnDemand name="the page" load={() => import('../account/ResetPage')}>
        {({ ResetPage }) => <ResetPage token={token} />}
      </OnDemand>
    </main>
  );
}

function Screen() {
  if (!site.value) return <Loading>Reaching the server…</Loading>;
  if (resetToken.value !== null) return <Reset token={resetToken.value} />;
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
