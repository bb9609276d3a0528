// The `Browser` interface, through which the code in this folder reaches storage, the address bar,
// workers and the server. `browser/services.ts` implements it for the real page, and tests supply a
// fake.

import type { Observable } from 'rxjs';
import type { Drafts, Line } from '#engine/play';
import type { PlayoutPool } from '#engine/trials';

export type StoreEntry = [key: string, value: unknown];

/** Lasting storage that all of a browser's tabs share. It never lets one tab write over what another has written. */
export interface Store {
  /** What is under a key, and under any others that go with it. */
  read(key: string, ...others: string[]): Promise<unknown[]>;
  list(): Promise<StoreEntry[]>;
  /** Stores all or nothing, after every earlier write. Gives false if another tab has changed or deleted what is under `key`. */
  write(key: string, value: unknown, others?: () => StoreEntry[]): Promise<boolean>;
  /** Stores a value, and the others that go with it, only if nothing is under its key. Gives whether it did. */
  add(key: string, value: unknown, others?: readonly StoreEntry[]): Promise<boolean>;
  delete(...keys: string[]): Promise<void>;
}

/** The address bar. Each `fragment` is the part of an address from its `#` on. */
interface AddressBar {
  /** The page's whole address. */
  read(): string;
  /** Changes what the bar says, and opens nothing. */
  rewrite(fragment: string): void;
  /** Opens an address, as a link would. */
  go(fragment: string): void;
  /** Opens an address in place of this one, so that Back does not return here. */
  redirect(fragment: string): void;
}

/** Carries messages to every other window that has opened a channel of the same name. */
export interface Channel {
  readonly messages$: Observable<unknown>;
  readonly post: (message: unknown) => void;
}

/** How long a note is kept: until its tab is closed, or for as long as the browser keeps it. */
export type NoteSpan = 'tab' | 'browser';

export type Sound = 'beam' | 'hit' | 'launch' | 'alarm' | 'yourTurn';

export interface Browser {
  readonly address: AddressBar;
  /** Runs playouts off the main thread. */
  readonly pool: PlayoutPool;
  /** Says whether the page is out of sight, each time that this changes. */
  readonly isHidden$: Observable<boolean>;
  /** Fires when the page is about to be closed or reloaded. */
  readonly closing$: Observable<unknown>;
  /** The HTML of the viewer as one file, with no battle in it. */
  blankPage(): Promise<string>;
  /** Whether the screen is a phone's. */
  isSmall(): boolean;
  /** Makes these sounds, one after another. */
  play(sounds: readonly Sound[]): void;
  openStore(database: string, name: string): Store;
  /** Storage for short texts. It throws in a browser that stores nothing. */
  notes(span: NoteSpan): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  /** Asks the browser not to delete what this page stores. It may refuse. */
  askToKeep(): void;
  openChannel(name: string): Channel;
  /** Connects to the server by one of its links. */
  connect(link: string, drafts?: Drafts): Line;
  /** Opens a second window. Gives false if the browser blocked it. */
  openWindow(url: string, name: string): boolean;
  /** Has the user download a file. */
  saveAs(title: string, extension: string, content: Blob | string): void;
  /** Asks the user a question, and waits for a yes or a no. */
  confirm(question: string): boolean;
  /** Makes a phone vibrate. */
  buzz(): void;
  /** Logs an error that is the viewer's own fault. */
  reportError(error: unknown): void;
}
