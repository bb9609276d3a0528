// The pictures of "An evening with phones": the table's screen before the start, and four consoles side by side.
import { drawn } from '../browser.js';
import { atTheTable, PHONE, playStep, playUntil } from './table.js';

const TURN = 4;
const FRAME_PX = 14;
const STYLE = `body { display: flex; margin: 0 }
  img { margin: ${FRAME_PX - 6}px; border: 6px solid #39465a; border-radius: 14px }`;

async function imageOf(phone) {
  await drawn(phone);
  return `<img src="data:image/png;base64,${(await phone.screenshot()).toString('base64')}">`;
}

export function photographPhones({ browser, folder, photograph }) {
  return atTheTable({ browser, folder }, async ({ television, phones }) => {
    await photograph(television, 'joining');
    await television.close();
    await playUntil(TURN, phones);
    const images = await Promise.all(phones.map(imageOf));
    // The gunner, whose phone is the second, chooses after the others.
    await playStep(phones);
    images[1] = await imageOf(phones[1]);
    const page = await browser.newPage({
      viewport: {
        width: phones.length * (PHONE.width + 2 * FRAME_PX),
        height: PHONE.height + 2 * FRAME_PX,
      },
    });
    await page.setContent(`<style>${STYLE}</style>${images.join('')}`);
    await photograph(page, 'phones');
  });
}
