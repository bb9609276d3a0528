// Writes every scene at each size to screenshots/, for a developer to look over.
import { drawn, launch } from './browser.js';
import { SCENES, SIZES } from './scenes.js';

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const browser = await launch();
for (const name of wanted) {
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
