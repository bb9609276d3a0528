// Draws a console's cards. The bot's pick has a star, and does not look chosen until it has been tapped.

import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Card } from '../../model/bridge/card.ts';
import { useViewer } from '../viewer-context.ts';
import { Icon } from './icon.tsx';

/** Whether the player has tapped any card of the console that is shown, in this step. */
export const Touch = createContext({ isTouched: false, onTouch: (): void => undefined });

export function CardButton({ card }: { readonly card: Card }): JSX.Element {
  const viewer = useViewer();
  const { isTouched, onTouch } = useContext(Touch);
  const { icon, verb, figure, isInDraft, isAdvised, isSpoilt, isSwitch = false } = card;
  return (
    <button
      class={isSpoilt ? 'choice spoilt' : 'choice'}
      aria-pressed={isInDraft && (isTouched || isSwitch || !isAdvised)}
      onClick={() => {
        onTouch();
        card.choose(viewer);
      }}
    >
      <Icon name={icon} />
      <b>{verb}</b> {figure !== undefined && <span>{figure}</span>}
      {isAdvised && (
        <i role="img" aria-label="advised">
          ★
        </i>
      )}
    </button>
  );
}

interface Props {
  readonly cards: readonly Card[];
  /** The cards are small and in a row, to leave room for the map. */
  readonly isStrip?: boolean;
}

export function Cards({ cards, isStrip = false }: Props): JSX.Element {
  return (
    <div class={isStrip ? 'choices strip' : 'choices'} role="group" aria-label="Your choices">
      {cards.map((card) => (
        <CardButton key={card.key} card={card} />
      ))}
    </div>
  );
}
