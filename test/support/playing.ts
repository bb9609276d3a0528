import { readRecording } from '../../engine/index.ts';
import { soon, VIEWER, visit } from './page.ts';

/** The page picks its seeds at random, so the tests give it the same ones every time. */
export function fixedSeeds(first = 0) {
  let next = first;
  crypto.getRandomValues = (bytes) => bytes.fill(++next);
}

/** For a duel that must last some turns. With the usual seeds it is won in the second. */
export const OTHER_SEEDS = { before: `(${fixedSeeds})(10)` };

/** Opens the viewer and begins a stock battle. */
export async function begin(name, options = {}) {
  const viewer = await visit(VIEWER, { before: fixedSeeds, ...options });
  await viewer.click(`Play ${name}`);
  for (const seat of [options.seat, options.also].filter(Boolean)) await viewer.choose(...seat);
  if (options.refereed) await viewer.page.getByLabel('Referee it').check();
  await viewer.click('Begin');
  // On a busy machine the bots pause between steps, so each action waits until play has come to rest.
  const rest = () =>
    viewer.page.locator('.curtain, .form > *').first().waitFor({ state: 'attached' });
  await rest();
  return {
    ...viewer,
    click: (button) => viewer.click(button).then(rest),
    press: async (...keys) => {
      for (const key of keys) await viewer.press(key).then(rest);
    },
  };
}

export const ordersIn = (text, side) =>
  readRecording(text).steps.flatMap(({ orders }) => orders[side] ?? []);

/** Has a player asked in each fire phase, if their page now offers that. */
export async function chooseEveryShot({ page }) {
  const choice = page.getByLabel(/^Let me choose the shots/);
  if ((await choice.count()) === 0 || (await choice.isChecked())) return;
  await choice.click();
  await soon(() => choice.isChecked()).toBe(true);
}
