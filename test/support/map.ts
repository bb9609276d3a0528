import { expect } from 'vitest';
import { colourOf } from '../../engine/narration/colours.ts';
import { pieces } from '../../engine/narration/pieces.ts';
import { markers } from '../../engine/narration/plot.ts';
import { drawn } from '../../scripts/browser.js';
import { soon } from './command.ts';

/** Where a hex's centre lies when neighbours are 1 apart: in space by its axes, and on a surface by its column and row. */
const ROW = Math.sqrt(3) / 2;
export const inSpace = ([q, r]) => ({ x: q + r / 2, y: r * ROW });
export const onSurface = ([column, row]) => ({ x: column + (row % 2) / 2, y: row * ROW });

/** All that a state or a view has on its ground, or with no ground in space. */
function thingsIn(snapshot) {
  const placeOf = (side) =>
    snapshot.sides.find(({ id }) => id === side).place ??
    snapshot.sides.findIndex(({ id }) => id === side);
  const isSurface = snapshot.maps.length > 0;
  return (isSurface ? pieces(snapshot) : markers(snapshot)).map(({ name, side, at, status }) => ({
    name,
    isFighting: status === 'fighting',
    colour: colourOf(placeOf(side)),
    ...(isSurface ? onSurface(at) : inSpace(at)),
  }));
}

/** The map's named points, and by its scale bar the pixels to a hex. It runs in the page. */
export function readMap() {
  const bar = document.querySelector('.map .scale');
  const marks = [...document.querySelectorAll('.map .label:is(.ship, .wreck)')].map((label) => ({
    name: label.firstChild.textContent,
    x: Number(label.dataset.x),
    y: Number(label.dataset.y),
  }));
  const hexes = parseInt(bar.textContent.replaceAll(',', ''));
  return { marks, scale: parseFloat(bar.lastChild.style.width) / hexes };
}

/** What is wrong with a map that should show a snapshot: a name that it should not have, or a thing that is missing or out of place. */
export function faultsInMap({ marks, scale }, snapshot) {
  const things = thingsIn(snapshot);
  const pairs = marks.map((mark) => ({
    mark,
    thing: things.find(({ name }) => name === mark.name),
  }));
  const strangers = pairs.filter(({ thing }) => !thing).map(({ mark }) => `${mark.name} is shown`);
  const missing = things
    .filter(({ name, isFighting }) => isFighting && !marks.some((mark) => mark.name === name))
    .map(({ name }) => `${name} is missing`);
  // Those that share a hex are fanned out, so they may stand further from its centre.
  const slackOf = (thing) =>
    things.some((other) => other !== thing && other.x === thing.x && other.y === thing.y)
      ? 0.8
      : 0.2;
  const [first, ...others] = pairs
    .filter(({ thing }) => thing)
    .toSorted((a, b) => slackOf(a.thing) - slackOf(b.thing));
  if (others.length === 0) return [...strangers, ...missing, 'too little is shown to be placed'];
  const misplaced = others.filter(({ mark, thing }) =>
    ['x', 'y'].some((axis) => {
      const [shown, real] = [mark[axis] - first.mark[axis], thing[axis] - first.thing[axis]];
      return Math.abs(shown / scale - real) > slackOf(thing) + slackOf(first.thing);
    }),
  );
  return [...strangers, ...missing, ...misplaced.map(({ mark }) => `${mark.name} is out of place`)];
}

/** Those of some points that have no pixel of their colour near them in a screenshot. It runs in the page. */
async function unpainted([png, points]) {
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]),
  );
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return points.flatMap(({ name, x, y, colour }) => {
    const { data } = context.getImageData(x - 12, y - 12, 24, 24);
    const wanted = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
    for (let pixel = 0; pixel < data.length; pixel += 4)
      if (wanted.every((value, channel) => Math.abs(data[pixel + channel] - value) < 80)) return [];
    return name;
  });
}

/** Waits until a page's map names just what a snapshot holds, each in its place, and checks that each is painted there in its side's colour. */
export async function expectMapToShow(page, snapshot) {
  await page.bringToFront();
  await page.locator('.map .label').first().waitFor();
  await soon(async () => faultsInMap(await page.evaluate(readMap), snapshot)).toEqual([]);
  await drawn(page);
  const { marks } = await page.evaluate(readMap);
  const clip = await page.locator('.map').boundingBox();
  // The table's screen enlarges its map.
  const times = clip.width / (await page.locator('.map').evaluate((map) => map.clientWidth));
  const points = thingsIn(snapshot)
    .filter(({ isFighting }) => isFighting)
    .map(({ name, colour }) => {
      const { x, y } = marks.find((mark) => mark.name === name);
      return { name, colour, x: x * times, y: y * times };
    });
  const png = await page.screenshot({ clip });
  expect(await page.evaluate(unpainted, [png.toString('base64'), points])).toEqual([]);
}

/** Checks two moments in turn, and that a map which stayed at the first would not pass for the second. */
export async function expectMapToFollow(page, snapshotNow, playOn) {
  await expectMapToShow(page, await snapshotNow());
  const stale = await page.evaluate(readMap);
  await playOn();
  const later = await snapshotNow();
  expect(faultsInMap(stale, later)).not.toEqual([]);
  await expectMapToShow(page, later);
}
