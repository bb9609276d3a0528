// Keeps the URL's fragment naming the battle and the moment that are shown, so that a reload or a
// link comes back to both. `main.tsx` also calls it to open what the URL names, when the page loads
// or the fragment changes.

import { asyncScheduler, distinctUntilChanged, map, throttleTime } from 'rxjs';
import type { PageContent } from '#engine/files';
import { mayLeave } from './autosave.ts';
import { campaignAddress, showCampaign } from './campaign/opening.ts';
import { seek, select } from './cursor.ts';
import { changeOwnBattle, host, hurry, takeViewpoint } from './host.ts';
import { listHosted } from './hosting.ts';
import { fragmentOf, readLink } from './links.ts';
import {
  bookmarkOf,
  resumeSave,
  showRecording,
  showScenario,
  showStart,
  watchStock,
} from './matches.ts';
import { USUAL_PLAN } from './saves.ts';
import { joinServed } from './served.ts';
import { showPlan } from './stored-plans.ts';
import { followReferee, tableAddress } from './table-window.ts';
import type { Viewer } from './viewer.ts';

/** Browsers complain of an address that changes much more often than this. */
const CHANGE_MS = 300;

function addressOf(viewer: Viewer): string {
  const { mode } = viewer;
  switch (mode.kind) {
    case 'start':
      return '#start';
    case 'campaign':
      return campaignAddress(mode.state);
    case 'set-up':
      if (mode.plan.campaign) return mode.plan.campaign.address;
      return mode.plan.key === USUAL_PLAN ? '#set-up' : `#set-up=${mode.plan.key}`;
    case 'replay':
    case 'local':
      return `#${bookmarkOf(viewer.screen)}`;
    case 'table':
      return tableAddress(mode.side, mode.saveKey);
    case 'served':
      return fragmentOf(mode.served);
  }
}

/** Keeps the address bar naming what is shown. Call it once for a viewer. */
export function keepAddress(viewer: Viewer): void {
  const write = (address: string): void => viewer.browser.address.rewrite(address);
  // A new battle's address cannot wait, or a reload would bring back the old one.
  viewer.screen$
    .pipe(
      distinctUntilChanged(
        (a, b) =>
          a.mode === b.mode &&
          a.match === b.match &&
          a.campaign?.id === b.campaign?.id &&
          a.plan?.key === b.plan?.key &&
          a.served?.token === b.served?.token,
      ),
      map(() => addressOf(viewer)),
    )
    .subscribe(write);
  viewer.screen$
    .pipe(
      map(() => addressOf(viewer)),
      distinctUntilChanged(),
      throttleTime(CHANGE_MS, asyncScheduler, { leading: true, trailing: true }),
    )
    .subscribe(write);
}

/** Opens what an address names, or else what the page came with. */
export async function followAddress(
  viewer: Viewer,
  address: string,
  content: PageContent,
): Promise<void> {
  if (!(await mayLeave(viewer))) {
    viewer.browser.address.rewrite(addressOf(viewer));
    return;
  }
  const isServed = content !== null && 'served' in content;
  viewer.update({ hasContent: content !== null && !isServed });
  // The user has agreed to lose a battle that could not be saved, and is not to be asked again.
  changeOwnBattle(viewer, { saving: null });
  const link = readLink(address);
  if (isServed && link) {
    joinServed(viewer, link, content.namedUrl);
    return;
  }
  if (isServed && !/^#(start)?$/.test(address || '#')) listHosted(viewer);
  const parts = new URLSearchParams(address.slice(1));
  const save = parts.get('save');
  const stock = parts.get('watch');
  const unit = parts.get('unit');
  const table = parts.get('table');
  const campaign = parts.get('campaign');
  const fallBack = async (error: unknown): Promise<void> => {
    await showStart(viewer);
    throw error;
  };
  if (table !== null) followReferee(viewer, table, parts.get('of') ?? '');
  else if (save !== null) await resumeSave(viewer, save).catch(fallBack);
  else if (campaign !== null) await showCampaign(viewer, campaign).catch(fallBack);
  else if (stock !== null) watchStock(viewer, stock, parts.get('seed') ?? '');
  else if (parts.has('set-up')) await showPlan(viewer, parts.get('set-up') || USUAL_PLAN);
  else if (!content || 'served' in content || parts.has('start')) await showStart(viewer);
  else if ('scenario' in content) showScenario(viewer, content.scenario, { kind: 'page' });
  else showRecording(viewer, content.recording, { kind: 'page' });
  const { match } = viewer.screen;
  if (isServed && /^#[0-9a-f]+\W*$/i.test(address))
    viewer.update({ notice: 'This link is not whole. Ask the referee for it again.' });
  if (!match || table !== null) return;
  changeOwnBattle(viewer, { trunk: parts.get('from') ?? viewer.screen.trunk });
  if (viewer.screen.curtain !== null) return;
  takeViewpoint(viewer, parts.get('side'));
  if (unit !== null) select(viewer, unit);
  // A battle that people are still playing opens where it has got to.
  if (host(viewer).seats?.shown.snapshot.outcome === null) return;
  const shared = match.origin.kind === 'page' && content && 'step' in content ? content.step : 0;
  const step = Math.trunc(Number(parts.get('step') ?? shared)) || 0;
  hurry(viewer, step);
  seek(viewer, step);
}
