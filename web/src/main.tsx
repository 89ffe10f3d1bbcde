import './styles/base.css';
import { render } from 'preact';
import { loadSite } from './account/session';
import { applyPreferences } from './account/theme';
import { App } from './app/App';

applyPreferences();
void loadSite();
render(<App />, document.getElementById('app') as HTMLElement);
