// Writes every scene at both sizes to screenshots/, and remakes the README's pictures.
import { copyFileSync } from 'node:fs';
import { drawn, launch } from './browser.js';
import { photographPhones } from './phones.js';
import { SCENES, SIZES } from './scenes.js';

const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...Object.keys(SCENES), 'phones'];
const browser = await launch();
if (wanted.includes('phones')) await photographPhones(browser, 'docs/pictures/phones.png');
for (const name of wanted.filter((each) => each !== 'phones')) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    page.on('pageerror', console.error);
    await SCENES[name](page);
    await drawn(page);
    await page.screenshot({ path: `screenshots/${name}-${size}.png` });
    await page.close();
  }
}
await browser.close();
if (wanted.includes('three-way'))
  copyFileSync('screenshots/three-way-desktop.png', 'docs/pictures/viewer.png');
