// A viewer in a stand-in for a browser, which keeps everything in memory.

import { isEqual } from 'es-toolkit';
import { asapScheduler, filter, map, NEVER, observeOn, Subject } from 'rxjs';
import { runBackgroundTasks } from '../../viewer/model/background-tasks.ts';
import type { Browser, Store } from '../../viewer/model/browser.ts';
import { Viewer } from '../../viewer/model/viewer.ts';

/** One tab's way to some entries that all tabs share. */
function storeOver(entries: Map<string, unknown>): Store {
  const known = new Map<string, unknown>();
  const putAll = (all) => all.forEach(([key, value]) => entries.set(key, structuredClone(value)));
  return {
    async read(key, ...others) {
      known.set(key, entries.get(key));
      return [key, ...others].map((each) => entries.get(each));
    },
    list: async () => [...entries],
    async write(key, value, others = () => []) {
      if (!isEqual(entries.get(key), known.get(key))) return false;
      putAll([[key, value], ...others()]);
      known.set(key, entries.get(key));
      return true;
    },
    async add(key, value, others = []) {
      if (entries.has(key)) return false;
      putAll([[key, value], ...others]);
      return true;
    },
    delete: async (...keys) => keys.forEach((key) => entries.delete(key)),
  };
}

/** Gives a function that opens a tab. Its tabs share their stores and channels, and their workers never answer. */
export function memoryBrowser(): (changes?: Partial<Browser>) => Viewer {
  const stores = { saves: new Map(), plans: new Map(), campaigns: new Map(), battles: new Map() };
  const posts = new Subject<{ name: string; sender: symbol; message: unknown }>();
  return (changes) => {
    let address = 'http://127.0.0.1/';
    const goTo = (fragment) => void (address = new URL(fragment, address).href);
    const notes = new Map<string, string>();
    const unexpected = (what) => {
      throw new Error(`The test did not expect this: ${what}`);
    };
    const viewer = new Viewer({
      address: { read: () => address, rewrite: goTo, go: goTo, redirect: goTo },
      pool: { workers: 1, play: () => NEVER },
      blankPage: async () => '',
      isSmall: () => false,
      play() {},
      isHidden$: NEVER,
      closing$: NEVER,
      openStore: (_, name) => storeOver(stores[name]),
      notes: () => ({
        getItem: (key) => notes.get(key) ?? null,
        setItem: (key, text) => void notes.set(key, text),
        removeItem: (key) => void notes.delete(key),
      }),
      openChannel(name) {
        const sender = Symbol();
        return {
          messages$: posts.pipe(
            filter((post) => post.name === name && post.sender !== sender),
            map(({ message }) => message),
            observeOn(asapScheduler),
          ),
          post: (message) => posts.next({ name, sender, message: structuredClone(message) }),
        };
      },
      askToKeep() {},
      buzz() {},
      connect: unexpected,
      openWindow: unexpected,
      saveAs: unexpected,
      confirm: unexpected,
      reportError: unexpected,
      ...changes,
    });
    runBackgroundTasks(viewer);
    return viewer;
  };
}
