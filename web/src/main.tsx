import './styles/base.css';
import { loadView } from './views';

void loadView('tabletop');
