// Films one turn of All hands as the README's animated picture: a player's phone beside the table's screen.
import { writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import gifenc from 'gifenc';
import { drawn } from '../browser.js';
import { atTheTable, PHONE, playStep, playUntil, TELEVISION } from './table.js';

const TURN = 4;
const GAP_PX = 12;
const WIDTH = PHONE.width + GAP_PX + TELEVISION.width;
const HEIGHT = PHONE.height;
const FRAME_MS = 140;
/** How long a picture that must be read is held. */
const PAUSE_MS = 1800;
/** A pixel of this colour leaves the frame before it showing, which keeps the file small. */
const UNCHANGED = 255;

/** The two screenshots as one picture, in RGBA. */
function sideBySide(phone, television) {
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4).fill(255);
  for (const [png, left] of [
    [phone, 0],
    [television, PHONE.width + GAP_PX],
  ]) {
    const { data, width, channels } = decode(png);
    for (let at = 0; at < width * HEIGHT; at++) {
      const to = 4 * (Math.floor(at / width) * WIDTH + left + (at % width));
      pixels.set(data.subarray(at * channels, at * channels + 3), to);
    }
  }
  return pixels;
}

function gifOf(frames) {
  const sample = Buffer.concat(frames.filter((_, at) => at % 5 === 0).map(({ pixels }) => pixels));
  const colours = gifenc.quantize(new Uint8Array(sample), UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, at) => colours[at] ?? [0, 0, 0]);
  const gif = gifenc.GIFEncoder();
  let before;
  for (const { pixels, delay } of frames) {
    const indices = gifenc.applyPalette(pixels, colours);
    const changes = indices.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    const options = { delay, transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
    gif.writeFrame(changes, WIDTH, HEIGHT, before ? options : { ...options, palette });
    before = indices;
  }
  gif.finish();
  return gif.bytes();
}

export function filmTurn({ browser, folder }) {
  return atTheTable({ browser, folder }, async ({ television, phones }) => {
    const [pilot, gunner] = phones;
    const frames = [];
    const isPlaying = () => television.getByRole('button', { name: 'Skip' }).isVisible();
    async function shoot(phone, delay) {
      await drawn(phone);
      const pixels = sideBySide(await phone.screenshot(), await television.screenshot());
      frames.push({ pixels, delay });
    }
    async function filmStep(phone) {
      await shoot(phone, PAUSE_MS);
      await playStep(phones);
      do {
        await television.clock.runFor(FRAME_MS);
        await shoot(phone, FRAME_MS);
      } while (await isPlaying());
      await shoot(phone, PAUSE_MS);
    }

    await playUntil(TURN, phones);
    await television.getByRole('button', { name: 'Skip' }).waitFor({ state: 'hidden' });
    await television.clock.pauseAt((await television.evaluate(() => Date.now())) + 5000);
    await filmStep(pilot);
    await filmStep(gunner);
    writeFileSync('docs/pictures/turn.gif', gifOf(frames));
  });
}
