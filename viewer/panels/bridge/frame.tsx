// The frame that every screen of a console has: the turn, the hull and the call at the top, and the
// buttons for a thumb at the foot.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isInRound } from '#engine/rules';
import type { Message } from '#engine/play';
import { capital, describeJob, hullShare, resultOf, timeOf } from '#engine/narration';
import type { Card } from '../../model/bridge/card.ts';
import type { IconName } from '../../model/bridge/icons.ts';
import { showPanels } from '../../model/faces.ts';
import type { Served } from '../../model/mode.ts';
import { isWanted } from '../../model/served.ts';
import { shipsOf, snapshotAt } from '../../model/story.ts';
import type { PageProps } from '../map-frame.tsx';
import { Modal } from '../modal.tsx';
import { Countdown, describeOutage } from '../served/call.tsx';
import { useViewer } from '../viewer-context.ts';
import { Icon, SoundButton } from './icon.tsx';
import { Meter } from './meter.tsx';

export interface BridgeProps extends PageProps {
  readonly served: Served;
  readonly player: NonNullable<Message<'status'>['player']>;
}

interface Props extends BridgeProps {
  readonly icon: IconName;
  /** What is wanted of the player, or whom they are waiting for. */
  readonly call: string;
  /** The cards whose reasons are a tap away. */
  readonly cards?: readonly Card[];
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Frame(props: Props): JSX.Element {
  const { screen, served, player, icon, call, cards = [], buttons, children } = props;
  const viewer = useViewer();
  const [isExplaining, setExplaining] = useState(false);
  const now = snapshotAt(screen, screen.frames.length);
  const ship = shipsOf(now).get(
    screen.sheet?.unit ?? player.seat.units?.[0] ?? now.units[0]?.id ?? '',
  );
  const hull = ship && !isInRound(now.phase) ? hullShare(ship) : undefined;
  const isLost = screen.feed === 'lost';
  const urgency = isLost ? ' lost' : isWanted(served) ? ' wanted' : '';
  return (
    <div class="bridge">
      <header>
        <h1 class="moment">
          {now.outcome
            ? `${capital(timeOf({ ...now, phase: 'movement' }))} · ${resultOf(now.outcome, now.sides)}`
            : capital(timeOf(now))}
        </h1>
        {hull !== undefined && !now.outcome && (
          <p class="hull">
            Hull <Meter share={hull} label="Hull" />
          </p>
        )}
        <SoundButton isSoundOn={screen.isSoundOn} />
        <button
          class={screen.hint ? 'round has-hint' : 'round'}
          aria-label={screen.hint ? 'Why? There is a hint' : 'Why?'}
          onClick={() => setExplaining(true)}
        >
          <Icon name="why" />
        </button>
      </header>
      <main>
        <p class={`call${urgency}`}>
          <Icon name={icon} />
          <span role="status">{isLost ? describeOutage(served) : call}</span>
          {served.endsAt !== null && <Countdown endsAt={served.endsAt} />}
        </p>
        {children}
      </main>
      <footer>
        <button title="The map, the log and every other order" onClick={() => showPanels(viewer)}>
          More
        </button>
        {buttons}
      </footer>
      {isExplaining && (
        <Modal title="Why?" onClose={() => setExplaining(false)}>
          {screen.hint && <p class="hint">{screen.hint.text}</p>}
          <p>{describeJob(player.seat, now)}</p>
          <dl class="reasons">
            {cards.map(({ key, verb, reasons }) => (
              <div key={key}>
                <dt>{verb}</dt>
                <dd>{reasons}</dd>
              </div>
            ))}
          </dl>
          <p class="quiet">
            ★ marks what the bot would do. While Commit has a ★, that is what it does.
          </p>
        </Modal>
      )}
    </div>
  );
}
