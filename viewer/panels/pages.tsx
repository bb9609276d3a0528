// Chooses among the pages that are not a player's own: the start page, the set-up page, a campaign, and
// a battle with all its panels or on the table's screen.

import type { JSX } from 'preact';
import { must } from '#engine/base';
import { Battle } from './battle.tsx';
import { CampaignPage } from './campaign/page.tsx';
import { Curtain } from './curtain.tsx';
import type { PageProps } from './map-frame.tsx';
import { SetUp } from './set-up/set-up.tsx';
import { Start } from './start/start.tsx';
import { TableScreen } from './table/table-screen.tsx';

export function Pages({ screen, map }: PageProps): JSX.Element {
  const { match, curtain, plan } = screen;
  const Shown = screen.face === 'table' ? TableScreen : Battle;
  const battle = match && <Shown screen={screen} map={map} match={match} />;
  switch (screen.mode) {
    case 'start':
      return <Start screen={screen} />;
    case 'set-up':
      return <SetUp plan={must(plan, 'plan')} />;
    case 'campaign':
      return <CampaignPage screen={screen} />;
    case 'replay':
      return must(battle, 'battle');
    case 'local':
      if (match && curtain !== null) return <Curtain sides={match.sides} side={curtain} />;
      return must(battle, 'battle');
    case 'table':
      return battle ?? <WaitingForReferee />;
    case 'served':
      return battle ?? <CampaignPage screen={screen} />;
  }
}

function WaitingForReferee(): JSX.Element {
  return (
    <div class="curtain">
      <h1>Waiting for the referee</h1>
      <p>This window follows one battle, and goes on when that is on the referee’s screen.</p>
    </div>
  );
}
