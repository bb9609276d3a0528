// The moments that show what the viewer does. Screenshots are taken of them, and tests check their layout.
import { distance, Game, loadScenario, stockScenario } from '../dist/index.js';
import { placeOf } from './browser.js';

export const SIZES = { desktop: { width: 1440, height: 900 }, phone: { width: 390, height: 844 } };

const VIEWER = new URL('../dist/viewer.html', import.meta.url).href;

const FAR = `name: Long approach
sides:
  - { name: Imperial Navy, units: [{ name: Vigilant, design: patrol-cruiser, at: [-560, 0], vector: [40, 5] }] }
  - { name: Raiders, units: [{ name: Magpie, design: corsair, at: [565, -100], vector: [-20, 20] }] }`;

function find(id, wanted) {
  for (let seed = 1; seed <= 50; seed++) {
    const game = Game.start(stockScenario(id), `${seed}`);
    while (!game.state.outcome) {
      game.play();
      if (wanted(game.frames.at(-1))) return `#watch=${id}&seed=${seed}&step=${game.frames.length}`;
    }
  }
  throw new Error(`No battle of ${id} has such a step`);
}

/** Opens the first step, of any battle of a stock scenario, that passes a test. */
function watch(id, wanted) {
  return async (page) => {
    await page.goto(VIEWER + find(id, wanted));
    await page.locator('.label').first().waitFor();
  };
}

async function play(page, name) {
  await page.goto(VIEWER);
  await page.getByRole('button', { name: `Play ${name}` }).click();
  await page.getByRole('button', { name: 'Begin' }).click();
}

const has = ({ events }, wanted) => events.some(({ type }) => type === wanted);
const rangeOf = ({ after: { units } }) => distance(units[0].at, units[1].at);

export const SCENES = {
  start: (page) => page.goto(VIEWER),
  'duel-far': watch('duel', () => true),
  'duel-near': watch('duel', (frame) => rangeOf(frame) === 1 && has(frame, 'ShotFired')),
  missiles: watch(
    'missile-screen',
    (frame) => has(frame, 'SandThrown') && frame.events.some(({ hits }) => hits?.length),
  ),
  fleet: watch('fleet', (frame) => frame.turn === 5 && frame.phase === 'fire'),
  world: watch('gas-giant', (frame) => has(frame, 'ShotFired')),
  'three-way': watch('three-way', (frame) => frame.turn === 3 && frame.phase === 'fire'),

  async 'far-apart'(page) {
    const game = Game.start(loadScenario({ file: 'far.yaml', content: FAR }), '1');
    while (game.state.turn < 3) game.play();
    await page.goto(VIEWER);
    await page.locator('input[type=file]').setInputFiles({
      name: 'far.jsonl',
      mimeType: 'text/plain',
      buffer: Buffer.from(game.recording),
    });
    await page.getByRole('button', { name: 'End', exact: true }).click();
  },

  async burn(page) {
    await play(page, 'First battle');
    const [x, y] = await placeOf(page, 'Marker');
    if (page.viewportSize().width > 1000) await page.mouse.move(x - 40, y + 72);
  },

  async aiming(page) {
    await play(page, 'Patrol duel');
    while (!/Turn ([3-9]|\d\d) · Fire/.test(await page.locator('.moment').innerText()))
      await page.keyboard.press('Enter');
    if (page.viewportSize().width > 1000) await page.mouse.move(...(await placeOf(page, 'C1')));
  },
};
