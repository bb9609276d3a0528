// Implements the `Browser` interface of `model/browser.ts` with the real browser's storage, address
// bar, workers and network. `main.tsx` passes the result to the `Viewer`.

import { once } from 'es-toolkit';
import { defer, fromEvent, map, switchMap } from 'rxjs';
import { Line } from '#engine/play';
import type { PlayoutPool } from '#engine/trials';
import type { Browser, Channel } from '../model/browser.ts';
import { saveAs } from './save-as.ts';
import { Synthesiser } from './synthesiser.ts';
import { TabStore } from './tab-store.ts';
import { buzz } from './wakefulness.ts';

function openChannel(name: string): Channel {
  const channel = new BroadcastChannel(name);
  return {
    messages$: fromEvent<MessageEvent<unknown>>(channel, 'message').pipe(map(({ data }) => data)),
    post: (message) => channel.postMessage(message),
  };
}

/** The workers' code is a second copy of the engine, so a served page fetches it only when there is work. */
function lazyPool(): PlayoutPool {
  const workers = navigator.hardwareConcurrency || 1;
  const load = once(async () => new (await import('./work.ts')).WebWorkerPool(workers));
  return { workers, play: (job) => defer(load).pipe(switchMap((pool) => pool.play(job))) };
}

/** Call it before anything is drawn, as it takes its copy of the blank page then. */
export function browserServices({ isServed }: { readonly isServed: boolean }): Browser {
  const opened = `<!doctype html>\n${document.documentElement.outerHTML}`;
  const synthesiser = new Synthesiser();
  return {
    address: {
      read: () => location.href,
      rewrite: (fragment) => history.replaceState(null, '', fragment),
      go(fragment) {
        location.hash = fragment;
      },
      redirect: (fragment) => location.replace(fragment),
    },
    pool: lazyPool(),
    // A served page comes in parts, and its server has the whole as one file.
    blankPage: async () => (isServed ? (await fetch('viewer.html')).text() : opened),
    isSmall: () => matchMedia('(width < 760px), (height < 480px)').matches,
    play: (sounds) => synthesiser.play(sounds),
    isHidden$: fromEvent(document, 'visibilitychange').pipe(map(() => document.hidden)),
    closing$: fromEvent(window, 'pagehide'),
    openStore: (database, name) => new TabStore(database, name),
    notes: (span) => (span === 'tab' ? sessionStorage : localStorage),
    askToKeep() {
      // On plain http, and in some builds of WebKit, there is no way to ask.
      if ('storage' in navigator) navigator.storage.persist().catch(() => false);
    },
    openChannel,
    connect: (link, drafts) => new Line(link, { drafts }),
    openWindow: (url, name) => open(url, name, 'popup,width=1280,height=800') !== null,
    saveAs,
    confirm: (question) => confirm(question),
    buzz,
    reportError: (error) => reportError(error),
  };
}
