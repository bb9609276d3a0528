import { asyncScheduler, distinctUntilChanged, map, throttleTime } from 'rxjs';
import type { Cargo } from '../../engine/recording/page.ts';
import { bookmarkOf } from './bookmark.ts';
import { seek, select, takeViewpoint } from './cursor.ts';
import { resumeSave, showRecording, showScenario, showStart, watchStock } from './matches.ts';
import { showPlan } from './planning.ts';
import { attendedGame, now, screen$, update, type Screen } from './screen.ts';
import { followReferee, tableAddress } from './table-window.ts';

// The address names the battle and the place in it, so that a reload or a link comes back to both.

/** Browsers complain of an address that changes much more often than this. */
const CHANGE_MS = 300;

function addressOf(screen: Screen): string {
  const { match, feed, plan } = screen;
  if (!match) return feed ? location.hash : plan ? '#set-up' : '#start';
  const { origin } = match;
  if (origin.kind === 'table') return tableAddress(origin.side, match.title);
  return `#${bookmarkOf(match, screen)}`;
}

export function keepAddress(): void {
  const write = (address: string): void => {
    history.replaceState(null, '', address);
  };
  // A new battle's address cannot wait, or a reload would bring back the old one.
  screen$
    .pipe(
      distinctUntilChanged((a, b) => a.match === b.match && !a.plan === !b.plan),
      map(addressOf),
    )
    .subscribe(write);
  screen$
    .pipe(
      map(addressOf),
      distinctUntilChanged(),
      throttleTime(CHANGE_MS, asyncScheduler, { leading: true, trailing: true }),
    )
    .subscribe(write);
}

/** Opens what an address names, or else what the page came with. */
export async function followAddress(address: string, cargo: Cargo): Promise<void> {
  update({ laden: cargo !== null });
  const parts = new URLSearchParams(address.slice(1));
  const [save, stock, unit] = [parts.get('save'), parts.get('watch'), parts.get('unit')];
  const table = parts.get('table');
  if (table !== null) followReferee(table, parts.get('of') ?? '');
  else if (save !== null)
    await resumeSave(save).catch(async (error: unknown) => {
      await showStart();
      throw error;
    });
  else if (stock !== null) watchStock(stock, parts.get('seed') ?? '');
  else if (parts.has('set-up')) await showPlan();
  else if (!cargo || parts.has('start')) await showStart();
  else if ('scenario' in cargo) showScenario(cargo.scenario, { kind: 'page' });
  else showRecording(cargo.recording, { kind: 'page' });
  const { match } = now();
  if (!match) return;
  update({ trunk: parts.get('from') });
  if (unit !== null) select(unit);
  takeViewpoint(parts.get('side'));
  // A battle that people are still playing opens where it has got to.
  if (attendedGame(now())?.state.outcome === null) return;
  const shared = match.origin.kind === 'page' && cargo && 'step' in cargo ? cargo.step : 0;
  const step = Math.trunc(Number(parts.get('step') ?? shared)) || 0;
  const game = match.live && !attendedGame(now()) ? match.game : null;
  while (game && !game.state.outcome && game.frames.length < step) game.play();
  seek(step);
}
