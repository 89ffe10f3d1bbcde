import { CardFan } from '../ui/Doorway';
import './account.css';

export function Masthead() {
  return (
    <header class="masthead">
      <CardFan />
      <p class="masthead-name">Toybox</p>
      <p>Cards, dice and friends around one table.</p>
    </header>
  );
}
