import { observe } from '../../engine/battle/observe.ts';
import { count } from '../../engine/lists.ts';
import { loadPage } from '../../engine/recording/page.ts';
import { readRecording } from '../../engine/recording/reader.ts';
import { sideRecording } from '../../engine/recording/side.ts';
import type { Blob } from '../map/spread.ts';
import { attendedGame, now, type Match } from './screen.ts';

/** The page as it was opened, taken before anything is drawn on it. */
const BLANK_PAGE = `<!doctype html>\n${document.documentElement.outerHTML}`;

/** Downloads the whole battle or, given a side, only what that side knew. A page opens after `step` steps. */
export function download(
  match: Match,
  as: 'recording' | 'page',
  side: string | null,
  step: number,
): void {
  const { game, live } = match;
  // Bots may still be fighting a battle that nobody attends, and its copy must have the ending.
  while (game && live && !attendedGame(now()) && !game.state.outcome) game.play();
  const whole = match.recording();
  const read = side === null ? undefined : readRecording(whole);
  const recording =
    side !== null && read?.kind === 'battle' ? [...sideRecording(read, side)].join('') : whole;
  const title = [match.title, side ?? ''].join(' ');
  if (as === 'page')
    saveAs(
      title,
      'html',
      loadPage(BLANK_PAGE, {
        recording,
        step: side === null ? step : stepsSeen(match, side, step),
      }),
    );
  else saveAs(title, 'jsonl', recording);
}

/** A side's recording leaves out the steps of which it saw nothing. */
function stepsSeen({ game }: Match, side: string, step: number): number {
  return game
    ? count(game.frames.slice(0, step), (frame) => observe(frame, side).length > 0)
    : step;
}

export function saveAs(title: string, extension: string, text: string): void {
  const name = title
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-');
  const link = document.createElement('a');
  link.download = `${name}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text]));
  link.click();
  URL.revokeObjectURL(link.href);
}
