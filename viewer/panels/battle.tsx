// The page of a battle with all the viewer's panels, laid out round the map.

import type { ComponentChildren, JSX } from 'preact';
import { isInRound } from '#engine/rules';
import { mapShown, placesOf, selectedPiece, SPACE } from '../model/place.ts';
import { openSheet, watchesCourse, type Screen } from '../model/screen.ts';
import { SHORTCUTS } from '../model/shortcuts.ts';
import type { Match } from '../model/shown-battle.ts';
import { snapshotAt } from '../model/story.ts';
import { Boundary } from './boundary.tsx';
import { Card } from './card.tsx';
import { Button, setting, Tabs, type ScreenProps } from './controls.tsx';
import { Dialogs } from './dialogs.tsx';
import { FigureCard } from './figure-card.tsx';
import { OddsCard } from './fire-orders.tsx';
import { Header } from './header.tsx';
import { Log } from './log.tsx';
import { MapFrame, type PageProps } from './map-frame.tsx';
import { PlayPanel } from './play.tsx';
import { AttackOddsCard } from './round-orders.tsx';
import { Timeline } from './timeline.tsx';
import { useViewer } from './viewer-context.ts';

function Places({ screen }: ScreenProps): JSX.Element | null {
  const viewer = useViewer();
  const places = placesOf(screen);
  const shown = mapShown(screen)?.id ?? SPACE;
  if (places.length < 2) return null;
  const { name: title, key } = SHORTCUTS.place;
  return (
    <nav class="places hud" aria-label="Maps" title={`${title} (${key})`}>
      {places.map(([place, name]) => (
        <button
          key={place}
          aria-pressed={place === shown}
          onClick={setting(viewer, { place, stepped: false, picked: null })}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}

/**
 * The CSS classes for a served page. A player's is laid out for a phone, with more room for the map
 * if their station needs it.
 */
function seatClasses(screen: Screen): string {
  const seat = screen.play && screen.served?.status?.player?.seat;
  if (!seat) return screen.served && screen.play ? ' hosting' : '';
  return mapShown(screen) || watchesCourse(seat) ? ' seated' : ' seated off-map';
}

export function Battle({ screen, map, match }: PageProps & { readonly match: Match }): JSX.Element {
  const viewer = useViewer();
  const { play, served } = screen;
  const playTabs = play?.isRefereed ? (['orders', 'referee'] as const) : (['orders'] as const);
  const panel = screen.tab === 'referee' ? 'orders' : screen.tab;
  const sheet = openSheet(screen);
  const snapshot = snapshotAt(screen, screen.cursor);
  const piece = selectedPiece(screen);
  const Odds = sheet && isInRound(sheet.view.phase) ? AttackOddsCard : OddsCard;
  const guarded = (name: string, place: string, children: ComponentChildren): JSX.Element => (
    <Boundary name={name} place={place} subject={screen}>
      {children}
    </Boundary>
  );
  return (
    <div
      class={`battle showing-${panel}${play ? ' in-play' : ''}${screen.isMenuOpen ? ' menu-open' : ''}${seatClasses(screen)}`}
      data-hinted={sheet ? screen.hint?.pointsAt : undefined}
    >
      {guarded(
        'The header',
        'header',
        <Header screen={screen} match={match} snapshot={snapshot} />,
      )}
      <main>
        <MapFrame map={map} />
        <Places screen={screen} />
        {screen.remark?.cursor === screen.cursor && (
          <div class="remark hud" role="status">
            <div>
              {screen.remark.lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
            <button aria-label="Close this remark" onClick={setting(viewer, { remark: null })}>
              ✕
            </button>
          </div>
        )}
        <div class="zoom hud">
          <Button shortcut={SHORTCUTS.zoomIn} icon="plus" />
          <Button shortcut={SHORTCUTS.zoomOut} icon="minus" />
          <Button shortcut={SHORTCUTS.fit} icon="fit" />
        </div>
        {sheet &&
          screen.hover &&
          'target' in screen.hover &&
          guarded('The odds', 'odds', <Odds sheet={sheet} target={screen.hover.target} />)}
      </main>
      {guarded('The timeline', 'timeline', <Timeline screen={screen} />)}
      <Tabs
        tabs={[...(play ? playTabs : []), 'unit', 'log']}
        open={screen.tab}
        hasSeats={served !== null && play?.isRefereed}
      />
      {play && guarded('The orders', 'orders', <PlayPanel screen={screen} play={play} />)}
      <div class="reading">
        {guarded(
          'The card',
          'card',
          piece ? (
            <FigureCard unit={piece} snapshot={snapshot} />
          ) : (
            <Card screen={screen} snapshot={snapshot} />
          ),
        )}
        {guarded('The log', 'log', <Log screen={screen} snapshot={snapshot} />)}
      </div>
      <Dialogs screen={screen} match={match} />
    </div>
  );
}
