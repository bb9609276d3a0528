import { maxBy } from 'es-toolkit';
import type { JSX } from 'preact';
import type { Person } from '../../engine/battle/figure.ts';
import { ofType } from '../../engine/battle/orders.ts';
import { gap } from '../../engine/hex/offset.ts';
import { sortedBy } from '../../engine/lists.ts';
import type { Piece } from '../../engine/narration/pieces.ts';
import { explainPool } from '../../engine/narration/pools.ts';
import { trickHeadline } from '../../engine/narration/tricks.ts';
import { capital, systemName } from '../../engine/narration/words.ts';
import {
  aimTrick,
  previewTrick,
  tricksWithin,
  USED_ON,
  type TrickOrder,
} from '../../engine/surface/psionics/aim.ts';
import { knows } from '../../engine/surface/psionics/pools.ts';
import { give, holdFire, ordersOf } from '../model/drafting.ts';
import { piecesOf } from '../model/place.ts';
import type { Desk } from '../model/screen.ts';
import { Choice, Switch } from './controls.tsx';

/** A psion's tricks, with the odds of the one that is ordered. */
export function TrickOrders({
  desk,
  person,
}: {
  readonly desk: Desk;
  readonly person: Person;
}): JSX.Element | null {
  const { view, unit } = desk;
  const within = person.will ? tricksWithin(person.design, view.rules) : [];
  if (within.length === 0) return null;
  const [order] = ofType(ordersOf(desk), 'trick');
  const targetsFor = (trick: string): Piece[] =>
    [...piecesOf(view).values()].filter(
      ({ id }) =>
        !('refused' in aimTrick(view, person, { type: 'trick', unit, trick, targets: [id] })),
    );
  const choose = (trick: string): void => {
    const isAimed = USED_ON[trick] === 'enemy' || USED_ON[trick] === 'friend';
    const first = maxBy(
      targetsFor(trick),
      ({ at, status }) => -gap(at, person.at) - (status === 'fighting' ? 0 : 1000),
    );
    if (trick === '') holdFire();
    else give({ type: 'trick', unit, trick, targets: isAimed && first ? [first.id] : [] });
  };
  const options = sortedBy(within, (trick) => [Number(!knows(person.design, trick))]).map(
    (trick) =>
      [
        trick,
        `${capital(systemName(trick))}${knows(person.design, trick) ? '' : ' (not learned: costs a point)'}`,
      ] as const,
  );
  return (
    <div class="battery">
      <Choice
        label="Trick"
        value={order?.trick ?? ''}
        options={[['', 'No psionic trick'], ...options]}
        onChoose={choose}
      />
      {order && (
        <TrickTerms desk={desk} person={person} order={order} choices={targetsFor(order.trick)} />
      )}
    </div>
  );
}

interface TermsProps {
  readonly desk: Desk;
  readonly person: Person;
  readonly order: TrickOrder;
  readonly choices: readonly Piece[];
}

function TrickTerms({ desk, person, order, choices }: TermsProps): JSX.Element {
  const { targets = [] } = order;
  const odds = previewTrick(desk.view, person, order);
  return (
    <>
      {choices.map(({ id, name }) => (
        <Switch
          key={id}
          on={targets.includes(id)}
          onSwitch={(on) => {
            give({
              ...order,
              targets: on ? [...targets, id] : targets.filter((each) => each !== id),
            });
          }}
        >
          On {name}
        </Switch>
      ))}
      {order.trick === 'stun' && (
        <Switch
          on={order.rounds === true}
          onSwitch={(rounds) => {
            give({ ...order, rounds });
          }}
        >
          Cost rounds, and do not wound
        </Switch>
      )}
      <Switch
        on={order.willpower === true}
        onSwitch={(willpower) => {
          give({ ...order, willpower });
        }}
      >
        Focus with Willpower <span class="quiet">{person.will?.left} left</span>
      </Switch>
      {!('refused' in odds) && (
        <details>
          <summary>{trickHeadline(odds)}</summary>
          <p class="quiet">
            {explainPool('Trick', odds.task)} A failure costs a point of Willpower.
          </p>
        </details>
      )}
    </>
  );
}
