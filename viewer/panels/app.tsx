import type { JSX } from 'preact';
import { COMMANDS } from '../model/commands.ts';
import { openDesk, peopleOf, type Match, type Screen } from '../model/screen.ts';
import { snapshotAt } from '../model/story.ts';
import { Card } from './card.tsx';
import { Button, setting, type ScreenProps } from './controls.tsx';
import { Curtain } from './curtain.tsx';
import { Dialogs } from './dialogs.tsx';
import { OddsCard } from './fire-orders.tsx';
import { Header } from './header.tsx';
import { Log } from './log.tsx';
import { Orders } from './orders.tsx';
import { Start } from './start.tsx';
import { Timeline } from './timeline.tsx';

interface Props extends ScreenProps {
  /** The map's element, which outlives every battle. */
  readonly map: HTMLElement;
}

export function App({ screen, map }: Props): JSX.Element {
  const { match, curtain, notice } = screen;
  return (
    <>
      {!match && <Start screen={screen} />}
      {match &&
        (curtain ? (
          <Curtain screen={screen} />
        ) : (
          <Battle screen={screen} map={map} match={match} />
        ))}
      {notice !== null && (
        <div class="notice" role="alert">
          <p>{notice}</p>
          <button onClick={setting({ notice: null })}>Dismiss</button>
        </div>
      )}
    </>
  );
}

const TABS = { orders: 'Orders', ship: 'Ship', log: 'Log' } as const;

function Battle({ screen, map, match }: Props & { readonly match: Match }): JSX.Element {
  const inPlay = peopleOf(screen).length > 0;
  const tabs: Screen['tab'][] = inPlay ? ['orders', 'ship', 'log'] : ['ship', 'log'];
  const desk = openDesk(screen);
  const snapshot = snapshotAt(screen, screen.cursor);
  return (
    <div class={`battle showing-${screen.tab}${inPlay ? ' in-play' : ''}`}>
      <Header screen={screen} match={match} snapshot={snapshot} />
      <main>
        <div
          class="map-frame"
          ref={(frame) => {
            if (frame && map.parentElement !== frame) frame.append(map);
          }}
        />
        <div class="zoom hud">
          <Button command={COMMANDS.zoomIn} icon="plus" />
          <Button command={COMMANDS.zoomOut} icon="minus" />
          <Button command={COMMANDS.fit} icon="fit" />
        </div>
        {desk && screen.hover && 'target' in screen.hover && (
          <OddsCard desk={desk} target={screen.hover.target} />
        )}
      </main>
      <Timeline screen={screen} />
      <nav class="tabs" aria-label="Panels">
        {tabs.map((tab) => (
          <button key={tab} aria-pressed={tab === screen.tab} onClick={setting({ tab })}>
            {TABS[tab]}
          </button>
        ))}
      </nav>
      {inPlay && <Orders screen={screen} />}
      <div class="reading">
        <Card screen={screen} snapshot={snapshot} />
        <Log screen={screen} snapshot={snapshot} />
      </div>
      <Dialogs screen={screen} match={match} />
    </div>
  );
}
