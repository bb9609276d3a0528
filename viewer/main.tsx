// The viewer's entry point, which runs when the page loads. It makes the one `Viewer` that holds the
// page's state, and draws it. It imports only what a player's console needs, so that a phone is ready
// soon. The map and the rest of the viewer, in `rest.ts`, follow.

import { once } from 'es-toolkit';
import { render } from 'preact';
import { asapScheduler, auditTime } from 'rxjs';
import { must } from '#engine/base';
import { pageContentSchema, shownContent } from '#engine/files';
import { guardDoubleClicks } from './browser/double-clicks.ts';
import { browserServices } from './browser/services.ts';
import { keepAwakeInSeat } from './browser/wakefulness.ts';
import { readLink } from './model/links.ts';
import { attempt } from './model/notices.ts';
import type { Screen } from './model/screen.ts';
import { isWanted, joinServed } from './model/served.ts';
import { runSounds } from './model/sounds.ts';
import { Viewer } from './model/viewer.ts';
import { App, isSeatsPage, type OtherPages } from './panels/app.tsx';
import { ViewerContext } from './panels/viewer-context.ts';
import './style/base.css';
import './style/bridge.css';
import './style/throws.css';
import './style/campaign.css';
import './style/help.css';
import './style/layout.css';
import './style/map.css';
import './style/orders.css';
import './style/panels.css';
import './style/referee.css';
import './style/served.css';
import './style/set-up.css';
import './style/start.css';
import './style/table-screen.css';
import './style/timeline.css';
// Last, as it overrides the rest.
import './style/touch.css';

/** A console that is in use fetches the rest of the viewer after this long, in case the connection is lost later. */
const SPARE_MS = 3000;

const cargo = shownContent(
  JSON.parse(document.getElementById('cargo')?.textContent ?? 'null'),
  Number(new URLSearchParams(location.search).get('battle')),
);
const content = pageContentSchema.safeParse(cargo).data;
const server = content && 'served' in content ? content : undefined;
const viewer = new Viewer(browserServices({ isServed: server !== undefined }));

const root = must(document.getElementById('app'), 'place for the viewer');
// It holds the words for a browser that cannot run this script.
root.replaceChildren();
const map = Object.assign(document.createElement('div'), {
  className: 'map',
  role: 'img',
  ariaLabel: 'The map',
});

let otherPages: OtherPages | undefined;

const loadRest = once(async () => {
  const rest = await import('./rest.ts');
  rest.startRest(viewer);
  otherPages = rest.Pages;
  viewer.update({});
  return rest;
});
const wantRest = once(() => attempt(viewer, loadRest));
const wantRestSoon = once(() => setTimeout(wantRest, SPARE_MS));
const wantMap = once(() =>
  attempt(viewer, async () => (await import('./map/map.ts')).startMap(viewer, map)),
);

async function follow(address: string): Promise<void> {
  const link = readLink(address);
  if (server && link && !otherPages) joinServed(viewer, link, server.namedUrl);
  else await (await loadRest()).follow(viewer, address, pageContentSchema.parse(cargo));
}

function draw(screen: Screen): void {
  const call = screen.served && isWanted(screen.served) ? '● Your move · ' : '';
  document.title = screen.match ? `${call}${screen.match.title} · Vectorlock` : 'Vectorlock';
  render(
    <ViewerContext.Provider value={viewer}>
      <App screen={screen} map={map} otherPages={otherPages} />
    </ViewerContext.Provider>,
    root,
  );
  if (map.isConnected) wantMap();
  if (!isSeatsPage(screen)) wantRest();
  else if (screen.match) wantRestSoon();
}

attempt(viewer, () => follow(location.hash));
// One action may change the screen many times, and only where it ends is drawn.
viewer.screen$.pipe(auditTime(0, asapScheduler)).subscribe(draw);
keepAwakeInSeat(viewer);
guardDoubleClicks();
runSounds(viewer);

addEventListener('hashchange', ({ newURL }) => attempt(viewer, () => follow(new URL(newURL).hash)));
addEventListener('beforeunload', (event) => {
  if (viewer.screen.saving === 'failed') event.preventDefault();
});
