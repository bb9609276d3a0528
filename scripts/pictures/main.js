// `npm run pictures` runs this. It remakes every picture in docs/pictures, or with names only those
// of some guides, `phones` or `turn`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drawn, launch } from '../browser.js';
import { photographPhones } from './phones.js';
import { filmTurn } from './turn.js';
import { WALK_THROUGHS } from './walk-throughs.js';

const WINDOW = { width: 1200, height: 720 };

/** The pictures are built into the viewer's Help, so they are kept small. */
async function photograph(page, name) {
  await drawn(page);
  await page.screenshot({
    path: `docs/pictures/${name}.webp`,
    type: 'webp',
    quality: 55,
    omitBackground: true,
  });
}

const followed = (walkThrough) => async (browser, folder) => {
  const page = await browser.newPage({ viewport: WINDOW, reducedMotion: 'reduce' });
  page.on('dialog', (question) => question.accept());
  await walkThrough({ page, folder, photograph: (name) => photograph(page, name) });
};

const MAKERS = {
  ...Object.fromEntries(
    Object.entries(WALK_THROUGHS).map(([name, each]) => [name, followed(each)]),
  ),
  phones: (browser, folder) => photographPhones({ browser, folder, photograph }),
  turn: (browser, folder) => filmTurn({ browser, folder }),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MAKERS)) {
  const folder = mkdtempSync(join(tmpdir(), 'vectorlock-'));
  const browser = await launch();
  try {
    await MAKERS[name](browser, folder);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
