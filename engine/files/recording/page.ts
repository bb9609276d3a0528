// Puts a scenario or a recording inside the viewer's HTML page, as JSON, and finds it there again.
// The command, the server and the viewer's downloads all make their pages this way.

import type { Immutable } from 'immer';
import { z } from 'zod';
import { scenarioSchema } from '../scenario/scenario.ts';
import { withCurrentBots } from '../retired-bots.ts';

/** What a viewer page can hold: nothing, word that it comes from a server and of any address that has the server's name, a scenario yet to be fought, or a recording's text and the step to open it at. */
export const pageContentSchema = z.union([
  z.null(),
  z.object({ served: z.literal(true), namedUrl: z.string().optional() }),
  z.object({ scenario: z.preprocess(withCurrentBots, scenarioSchema) }),
  z.object({ recording: z.string(), step: z.int().min(0).optional() }),
]);

export type PageContent = Immutable<z.infer<typeof pageContentSchema>>;

/** A page may hold several recordings instead, as a tournament's does. */
const shelfSchema = z.object({ recordings: z.array(z.string()) });

/** What a page shows of the JSON that it holds. Of several recordings, that is the one with the number `wanted`, or else the first. */
export function shownContent(held: unknown, wanted: number): unknown {
  const recordings = shelfSchema.safeParse(held).data?.recordings;
  if (!recordings) return held;
  const recording = recordings[wanted] ?? recordings[0];
  return recording === undefined ? null : { recording };
}

/**
 * The tag that holds a page's content. It is the last thing in a page, and nothing inside it has a
 * `<`, so the last match is the right one.
 */
const HOLD = '<script id="cargo" type="application/json">';

/** A page cut in three, round the JSON that it holds. */
export function cutPage(
  page: string,
): [before: string, content: string, after: string] | undefined {
  const start = page.lastIndexOf(HOLD) + HOLD.length;
  const end = page.indexOf('<', start);
  if (start < HOLD.length || end < 0) return undefined;
  return [page.slice(0, start), page.slice(start, end), page.slice(end)];
}

/** The viewer's page with this in it, in place of whatever it held. */
export function loadPage(page: string, content: PageContent | z.infer<typeof shelfSchema>): string {
  const parts = cutPage(page);
  if (!parts) throw new Error('This page has no place for a battle');
  return parts[0] + JSON.stringify(content).replaceAll('<', '\\u003c') + parts[2];
}
