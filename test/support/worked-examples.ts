// Holds the worked examples of a rules page to the engine. An example is a quoted paragraph that
// starts with "**Example.**", and is known by the heading that it stands under.
import { expect, test } from 'vitest';
import { readPage } from './manual.ts';

/** The text of a page's worked examples, by heading. Several under one heading are joined. */
function examplesIn(page) {
  const sections = [...readPage(page).matchAll(/^#+ (.*)\n((?:(?!#+ ).*\n)*)/gm)];
  return Object.fromEntries(
    sections.flatMap(([, heading, body]) => {
      const quoted = body.match(/^> \*\*Example\.\*\*.*\n(?:>.*\n)*/gm);
      return quoted ? [[heading, quoted.join('').replace(/\s*^>\s*/gm, ' ')]] : [];
    }),
  );
}

/**
 * Each check plays out the example under its heading, and returns phrases that it has made from the
 * engine's results, such as `needs ${target}`. The example must hold every one of them.
 */
export function testWorkedExamples(page, checks) {
  const examples = examplesIn(page);
  test(`each example in ${page} has a check`, () => {
    expect(Object.keys(checks).sort()).toEqual(Object.keys(examples).sort());
  });
  test.each(Object.keys(checks))('the example under "%s" is what the engine does', (heading) => {
    const phrases = checks[heading]();
    expect(phrases).not.toEqual([]);
    for (const phrase of phrases) expect(examples[heading]).toContain(phrase);
  });
}
