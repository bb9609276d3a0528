// The viewer's root component, which `main.tsx` renders. It shows a player's own pages itself: joining,
// choosing a seat, and the console. Any other is for `pages.tsx`, once that has been loaded.

import type { JSX } from 'preact';
import type { Screen } from '../model/screen.ts';
import { Boundary } from './boundary.tsx';
import { Bridge } from './bridge/bridge.tsx';
import { setting } from './controls.tsx';
import type { PageProps } from './map-frame.tsx';
import { ClaimPage } from './served/claim.tsx';
import { Door } from './served/door.tsx';
import { useViewer } from './viewer-context.ts';

export type OtherPages = (props: PageProps) => JSX.Element;

interface Props extends PageProps {
  readonly otherPages: OtherPages | undefined;
}

export function App({ screen, map, otherPages: Other }: Props): JSX.Element {
  const viewer = useViewer();
  const { notice } = screen;
  const Page = isSeatsPage(screen) ? SeatsPage : Other;
  return (
    <>
      <Boundary
        name="This page"
        subject={screen.match ?? screen.plan ?? screen.campaign}
        escape={<button onClick={() => viewer.browser.address.go('#start')}>Battles</button>}
      >
        {Page ? <Page screen={screen} map={map} /> : screen.served && <Loading />}
      </Boundary>
      {notice !== null && (
        <div class={notice === screen.fault ? 'notice fault' : 'notice'} role="alert">
          <p>{notice}</p>
          <button onClick={setting(viewer, { notice: null })}>Dismiss</button>
        </div>
      )}
    </>
  );
}

export function isSeatsPage({ served, match, face }: Screen): boolean {
  if (!served || (served.campaign && !served.hasEnded)) return false;
  return !match || served.hasEnded || served.isChoosing || face === 'console';
}

function SeatsPage({ screen, map }: PageProps): JSX.Element | null {
  const { served, match } = screen;
  if (!served) return null;
  if (!match || !served.lobby || served.hasEnded) return <Door served={served} />;
  if (served.isChoosing) return <ClaimPage screen={screen} served={served} lobby={served.lobby} />;
  const player = served.status?.player;
  return player ? (
    <Bridge screen={screen} map={map} served={served} player={player} />
  ) : (
    <Loading />
  );
}

function Loading(): JSX.Element {
  return (
    <div class="curtain" role="status">
      <h1>One moment</h1>
    </div>
  );
}
