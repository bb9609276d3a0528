// What each station's console has: its call to the player, its picture and its cards. `choosing.tsx`
// puts one on the screen.

import type { ComponentChildren, JSX } from 'preact';
import { isFlight, type Station } from '#engine/rules';
import { shipOf, type OrderSheet } from '#engine/play';
import { hullShare, whole, type Scene } from '#engine/narration';
import {
  captainCards,
  engineerCards,
  sensorCards,
  sensorTargets,
} from '../../model/bridge/action-cards.ts';
import type { Card } from '../../model/bridge/card.ts';
import { attackCards, moveCards } from '../../model/bridge/figure-cards.ts';
import {
  holdingCards,
  passingCards,
  targetRows,
  type TargetRow,
} from '../../model/bridge/gunner-cards.ts';
import { describeNextRange, exposuresOf, pilotCards } from '../../model/bridge/pilot-cards.ts';
import { shipsOf } from '../../model/story.ts';
import { Badge } from '../controls.tsx';
import { MapFrame } from '../map-frame.tsx';
import { Schematic } from '../schematic.tsx';
import { CardButton, Cards } from './cards.tsx';
import { Icon } from './icon.tsx';
import { Meter } from './meter.tsx';
import { Scope } from './scope.tsx';

export interface Console {
  /** What the player is to do. */
  readonly call: string;
  readonly picture: ComponentChildren;
  readonly controls: ComponentChildren;
  /** Every card among those, for the list of reasons. */
  readonly cards: readonly Card[];
}

interface Occasion {
  readonly sheet: OrderSheet;
  readonly station: Station;
  readonly map: HTMLElement;
  /** The steps of the last turn. */
  readonly recent: readonly Scene[];
  /** The ship that has been tapped on the scope. */
  readonly picked: string | undefined;
  readonly onPick: (contact: string) => void;
}

export function consoleAt({ sheet, station, map, recent, picked, onPick }: Occasion): Console {
  const plot = <MapFrame map={map} />;
  const of = (
    call: string,
    picture: ComponentChildren,
    cards: Card[],
    isStrip = false,
  ): Console => ({
    call: cards.length > 0 ? call : 'nothing to choose',
    picture,
    cards,
    controls: <Cards cards={cards} isStrip={isStrip} />,
  });
  switch (station) {
    case 'pilot': {
      const helm = of('pick a burn', plot, pilotCards(sheet), true);
      return { ...helm, controls: [<Odds key="odds" sheet={sheet} />, helm.controls] };
    }
    case 'gunner':
      return sheet.view.phase === 'fire'
        ? gunnery(sheet, plot)
        : of('fire when?', plot, passingCards(sheet), true);
    case 'sensors': {
      const scope = (
        <Scope sheet={sheet} targets={sensorTargets(sheet)} picked={picked} onPick={onPick} />
      );
      return of('pick one', scope, sensorCards(sheet, picked));
    }
    case 'engineer': {
      const { design, systems } = shipOf(sheet);
      return of('pick one', <Schematic design={design} systems={systems} />, engineerCards(sheet));
    }
    case 'captain': {
      const isSummoned = recent.some(({ events }) =>
        events.some(({ type }) => type === 'DemandHeard' || type === 'InspectionHeard'),
      );
      return of('help someone', plot, captainCards(sheet, isSummoned));
    }
    case 'marine':
    case 'medic': {
      if (sheet.view.phase === 'move') return of('tap a hex', plot, moveCards(sheet), true);
      const cards = attackCards(sheet);
      const hasTarget = cards.some(({ icon }) => icon === 'fire');
      return of(hasTarget ? 'pick a target' : 'nobody in sight', plot, cards, true);
    }
  }
}

/** Both ships' chances after the burn in hand. */
function Odds({ sheet }: { readonly sheet: OrderSheet }): JSX.Element {
  return (
    <div class="exposure" aria-live="polite">
      {exposuresOf(sheet).map(({ who, verb, hit, isOurs }) => (
        <p key={String(isOurs)} class={isOurs ? 'ours' : 'theirs'}>
          <span class="who">{who}</span> <span>{verb}</span> <b>{whole(hit)}</b>
          <Meter share={hit} label={`${who} ${verb}`} />
        </p>
      ))}
      <p class="quiet">{describeNextRange(sheet)}</p>
    </div>
  );
}

function gunnery(sheet: OrderSheet, plot: ComponentChildren): Console {
  const rows = targetRows(sheet);
  const others = holdingCards(sheet);
  return {
    call: 'pick a shot',
    picture: plot,
    cards: [...rows.flatMap(({ cards }) => cards), ...others],
    controls: (
      <div class="gunnery" role="group" aria-label="Your choices">
        <p class="legend">chance · damage</p>
        {rows.map((row) => (
          <Target key={row.target.id} sheet={sheet} row={row} />
        ))}
        <div class="aside">
          {others.map((card) => (
            <CardButton key={card.key} card={card} />
          ))}
        </div>
      </div>
    ),
  };
}

interface TargetProps {
  readonly sheet: OrderSheet;
  readonly row: TargetRow;
}

function Target({ sheet: { view }, row: { target, name, cards } }: TargetProps): JSX.Element {
  const marker = shipsOf(view).get(target.id);
  const hull = marker && hullShare(marker);
  return (
    <div class={isFlight(target) ? 'target flight' : 'target'} role="group" aria-label={name}>
      <p>
        {marker ? <Badge sides={view.sides} side={marker.side} /> : <Icon name="missile" />}
        <b>{name}</b>
        {hull !== undefined && <Meter share={hull} label="Hull" />}
      </p>
      {cards.map((card) => (
        <CardButton key={card.key} card={card} />
      ))}
    </div>
  );
}
