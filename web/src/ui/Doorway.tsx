import { Club, Diamond, Heart, type LucideIcon, Spade } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import './doorway.css';

const SUITS = { club: Club, diamond: Diamond, spade: Spade, heart: Heart };

/** Four aces, for decoration. */
export function CardFan() {
  return (
    <div class="card-fan" aria-hidden>
      {Object.entries(SUITS).map(([suit, Pip]) => (
        <span key={suit} class={suit}>
          <Pip fill="currentColor" />
        </span>
      ))}
    </div>
  );
}

interface DoorwayProps {
  title: string;
  /** Goes on the felt above the card. */
  banner?: ComponentChildren;
  icon?: LucideIcon;
  children: ComponentChildren;
}

/** A card on felt, for whatever stands between a person and the game. */
export function Doorway({ title, banner, icon: Icon, children }: DoorwayProps) {
  return (
    <div class="doorway felt">
      {banner}
      <div class="doorway-card stack">
        {Icon && <Icon class="doorway-icon" size={56} strokeWidth={1.7} />}
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}
