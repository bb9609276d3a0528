import { BehaviorSubject, fromEvent, takeWhile, timer } from 'rxjs';
import { z } from 'zod';
import type { Scene } from '../../engine/narration/narrate.ts';
import { readRecording } from '../../engine/recording/reader.ts';
import { opening, replay } from '../../engine/recording/replay.ts';
import { randomName, show } from './matches.ts';
import { remember } from './remember.ts';
import { attendedGame, NO_BATTLE, now, update, type Screen } from './screen.ts';

// A second window that follows the referee's. It is only ever sent one side's recording. It asks,
// and is not told, so that it carries on when either window is reloaded.

const ASK_MS = 250;
const UNANSWERED_ASKS = 12;

const askSchema = z.object({ side: z.string(), title: z.string(), held: z.string() });
const answerSchema = z.object({ edition: z.string(), recording: z.string().optional() });

const editionOf = remember<Screen['frames'], string>(randomName);

export function tableAddress(side: string, title: string): string {
  return `#${new URLSearchParams({ table: side, of: title }).toString()}`;
}

export function openTableWindow(side: string): void {
  const url = new URL(tableAddress(side, now().match?.title ?? ''), location.href);
  if (!open(url, `vectorlock-${side}`, 'popup,width=1280,height=800')) {
    update({ notice: 'The browser blocked the new window. Allow pop-ups for this page.' });
  }
}

/** Answers the windows that this one has opened, while it referees their battle. */
export function serveTables(): void {
  addEventListener('message', ({ source, data }) => {
    const { match, frames, sitting } = now();
    const [game, ask] = [attendedGame(now()), askSchema.safeParse(data).data];
    if (!isWindow(source) || source.opener !== window || !ask) return;
    if (!game || !sitting.refereed || ask.title !== match?.title) return;
    if (!game.scenario.sides.some(({ id }) => id === ask.side)) return;
    const edition = editionOf(frames);
    const recording = edition === ask.held ? undefined : game.recordingFor(ask.side);
    // Pages opened from files have no origin to address.
    source.postMessage({ edition, recording }, '*');
  });
}

/** `instanceof` cannot tell, as each window has its own classes. */
function isWindow(source: unknown): source is Window {
  return typeof source === 'object' && source !== null && 'opener' in source;
}

/** Makes this window the table's, for as long as it shows no other battle. */
export function followReferee(side: string, title: string): void {
  const referee: unknown = window.opener;
  const isFollowing = (): boolean => now().feed !== null;
  let frames$: BehaviorSubject<readonly Scene[]> | undefined;
  let [held, text, unanswered] = ['', '', 0];
  update({ ...NO_BATTLE, feed: 'lost' });
  if (!isWindow(referee)) return;
  timer(0, ASK_MS)
    .pipe(takeWhile(isFollowing))
    .subscribe(() => {
      if (++unanswered === UNANSWERED_ASKS) update({ feed: 'lost' });
      referee.postMessage({ side, title, held }, '*');
    });
  fromEvent<MessageEvent>(window, 'message')
    .pipe(takeWhile(isFollowing))
    .subscribe(({ source, data }) => {
      const answer = source === referee ? answerSchema.safeParse(data).data : undefined;
      if (!answer) return;
      [held, unanswered] = [answer.edition, 0];
      if (now().feed === 'lost') update({ feed: 'live' });
      // A secret ruling makes a new edition with the same text, which must not stir the screen.
      if (answer.recording === undefined || answer.recording === text) return;
      text = answer.recording;
      const recording = readRecording(text);
      const frames = [...replay(recording)];
      if (frames$) {
        frames$.next(frames);
      } else {
        frames$ = new BehaviorSubject<readonly Scene[]>(frames);
        const origin = { kind: 'table', side } as const;
        const start = opening(recording);
        show(
          {
            title,
            origin,
            opening: start,
            frames$,
            recording: () => text,
            preface: '',
            game: null,
            live: false,
          },
          { feed: 'live' },
        );
      }
      update({ cursor: frames.length, stepped: true, playing: false });
    });
}
