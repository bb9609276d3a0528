import { loadPage } from '../../engine/recording/page.ts';
import { readRecording } from '../../engine/recording/reader.ts';
import { sideRecording } from '../../engine/recording/side.ts';
import type { Match } from './screen.ts';

/** The page as it was opened, taken before anything is drawn on it. */
const BLANK_PAGE = `<!doctype html>\n${document.documentElement.outerHTML}`;

/** Downloads the whole battle or, given a side, only what that side knew. */
export function download(match: Match, as: 'recording' | 'page', side: string | null): void {
  const whole = match.recording();
  const read = side === null ? undefined : readRecording(whole);
  const recording =
    side !== null && read?.kind === 'battle' ? [...sideRecording(read, side)].join('') : whole;
  const title = [match.title, side ?? ''].join(' ');
  if (as === 'page') saveAs(title, 'html', loadPage(BLANK_PAGE, { recording }));
  else saveAs(title, 'jsonl', recording);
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
