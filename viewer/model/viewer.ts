// Defines `Viewer`, the one object that holds a page's state. `main.tsx` makes it, the panels get
// it from `useViewer()`, and the actions in this folder take it as an argument.

import { BehaviorSubject, Subject, Subscription, type Observable } from 'rxjs';
import type { Snapshot } from '#engine/rules';
import type { Line } from '#engine/play';
import type { Chances } from '#engine/trials';
import { BotPacer } from './bot-pacer.ts';
import type { Browser, Store } from './browser.ts';
import type { Film } from './film.ts';
import { START, withControls, type Mode } from './mode.ts';
import { screenOf, type PageState, type Screen } from './screen.ts';
import type { Controls } from './shown-battle.ts';

/** What may be changed whatever the mode. Changes to the controls are ignored while no battle is shown. */
export type ScreenChanges = Partial<PageState & Controls>;

/** A request to the map's camera: to fit the action again, or to zoom by a factor. */
export type CameraRequest = 'fit' | number;

export class Viewer {
  readonly browser: Browser;
  /** The battles that are saved in this browser. */
  readonly saves: Store;
  /** The set-ups that are saved in this browser. */
  readonly plans: Store;
  /** The logs of this browser's campaigns, and the recordings of their battles. */
  readonly campaigns: Store;
  readonly campaignBattles: Store;
  /** Gives the screen at once, and again after every change. */
  readonly screen$: Observable<Screen>;
  readonly camera$ = new Subject<CameraRequest>();
  readonly pacer = new BotPacer();
  /** The chances to win that have been worked out. Once a battle is over, a side's are worked out again with the enemy's real objectives. */
  readonly estimates = {
    atTheTime: new WeakMap<Snapshot, Chances>(),
    inHindsight: new WeakMap<Snapshot, Chances>(),
  };
  /** Fires whenever an estimate has been refined. It is apart from the screen, so that the map is not redrawn. */
  readonly refined$ = new Subject<void>();
  /** The connection that lists a server's battles, if this tab has its host's link. */
  hostLine: Line | undefined;
  /** Draws moments of a battle for a picture. There is none until the map has started. */
  film: Film | undefined;

  #mode: Mode = START;
  #page: PageState = {
    notice: null,
    fault: null,
    speed: 1,
    isSoundOn: false,
    hosted: null,
    hasContent: false,
    wayBack: null,
  };
  #heldByMode = new Subscription();
  readonly #screens = new BehaviorSubject(screenOf(this.#mode, this.#page));

  constructor(browser: Browser) {
    this.browser = browser;
    this.saves = browser.openStore('vectorlock', 'saves');
    this.plans = browser.openStore('vectorlock-set-up', 'plans');
    this.campaigns = browser.openStore('vectorlock-campaigns', 'campaigns');
    this.campaignBattles = browser.openStore('vectorlock-campaign-battles', 'battles');
    this.screen$ = this.#screens.asObservable();
  }

  get mode(): Mode {
    return this.#mode;
  }

  get screen(): Screen {
    return this.#screens.value;
  }

  /** Gives the mode a new state, or enters another mode after {@link leave}. */
  setMode(mode: Mode): void {
    this.#mode = mode;
    this.#screens.next(screenOf(mode, this.#page));
  }

  update(changes: ScreenChanges): void {
    const {
      notice = this.#page.notice,
      fault = this.#page.fault,
      speed = this.#page.speed,
      isSoundOn = this.#page.isSoundOn,
      hosted = this.#page.hosted,
      hasContent = this.#page.hasContent,
      wayBack = this.#page.wayBack,
      ...controls
    } = changes;
    this.#page = { notice, fault, speed, isSoundOn, hosted, hasContent, wayBack };
    this.setMode(withControls(this.#mode, controls));
  }

  /** Ends a subscription, or runs a function, when the present mode is left. */
  onLeave(teardown: Subscription | (() => void)): void {
    this.#heldByMode.add(teardown);
  }

  /** Closes all that the mode has open, clears its notices, and goes to an empty start page. */
  leave(): void {
    this.#heldByMode.unsubscribe();
    this.#heldByMode = new Subscription();
    this.pacer.stop();
    this.#page = { ...this.#page, notice: null, fault: null, wayBack: null };
    this.setMode(START);
  }
}
